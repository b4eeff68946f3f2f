name: {en: Law, zh: 法律, fa: حقوق و قضا}
curlie: [Society]
keywords:
  en: >-
    law, legal, lawyer, lawyers, attorney, attorneys, court, courts, judge, justice, lawsuit,
    litigation, statute, judicial, prosecution, prosecutor, defendant, plaintiff, counsel,
    jurisdiction, illegal, unlawful, lawful, criminal, verdict, legislation, jurisprudence,
    law school, rule of law, legal rights, sued, allegations, case law, bar association, tort, indicted, guilty,
    jailed, trial, appeal court
  zh: >-
    法律, 法院, 律师, 司法, 诉讼, 法规, 依法, 违法, 案件, 法官, 判决, 起诉, 法治, 法制, 法学, 被告, 原告, 当事人, 检察院, 犯罪, 刑事, 民事, 纠纷,
    赔偿, 维权, 普法, 侵权, 执法, 法条, 司法部, 法务, 证据, 法律责任, 政法, 官司, 涉嫌, 审理, 侦查, 判刑, 检方, 检警, 警分局, 侦办, 送办, 收押,
    交保, 声押, 约谈, 搜索票, 检察署, 酒驾, 肇事, 诈欺, 性侵, 毒贩, 判赔, 廉署, 裁判法院, 控罪, 还押, 警员, 警官,
    特警, 交警, 分局, 办案, 专案, 案情, 案子, 本案, 嫌疑, 凶器, 同伙, 归案, 追捕, 拘捕, 被捕, 关押, 看守所, 审讯,
    审问, 传唤, 搜查, 查获, 查封, 扣押, 没收, 取缔, 自首, 认罪, 供述, 作证, 证词, 目击者, 受害者, 被害, 遇害,
    死者, 杀害, 谋杀, 枪杀, 殴打, 打伤, 持刀, 持枪, 纵火, 劫持, 敲诈, 行窃, 偷窃, 被盗, 猥亵, 行贿, 贿赂, 伪造,
    欺诈, 诽谤, 指控, 控告, 被控, 罪名, 罪行, 有罪, 定罪, 获刑, 徒刑, 刑期, 刑罚, 罚金, 入狱, 坐牢, 服刑, 出狱,
    获释, 保释, 囚犯, 犯人, 引渡, 特赦, 受审, 受理, 裁决, 申诉, 索赔, 告上法庭, 监护人, 违宪, 法典, 检察长
  fa: >-
    حقوقی, قانون, قانونی, قضایی, قوه قضاییه, دادگاه, دادگستری, وکیل, قاضی, شکایت, دادسرا,
    دادستان, مجازات, جرم, کیفری, متهم, دعوا, دعاوی, قوانین, حقوقدان, غیرقانونی, دادرسی, شاکی,
    محکوم, قضات, قضائیه, تخلف, رسیدگی, آگاهی, فرمانده انتظامی, قاچاقچیان, مظنون
  de: >-
    Rechtsanwalt, Gericht, Urteil, Gesetz, Justiz, Klage, Anwalt, Richter, juristisch,
    Rechtsprechung, Staatsanwaltschaft, Strafrecht, Zivilrecht, Kläger, Juristen, Rechtslage,
    rechtswidrig, Schadensersatz, BGB, Rechtsstreit, Polizisten, Beamten, Staatsanwalt,
    Verdächtige, Haft, Haftstrafe, Prozess, Richterin, Landesgericht, Verteidiger, mutmaßliche,
    Schadenersatz, Geldstrafe, Razzia, ermittelt, Haftbefehl, rechtskräftig, Verfassungsgerichtshof, Untreue
  fr: >-
    juridique, avocat, tribunal, justice, loi, juge, procès, jurisprudence, judiciaire, pénal,
    plainte
  es: >-
    jurídico, abogado, tribunal, justicia, ley, juez, juicio, sentencia, judicial, penal,
    jurisprudencia
  pt: >-
    jurídico, advogado, tribunal, justiça, lei, juiz, julgamento, sentença, judicial, penal,
    jurisprudência
  ru: >-
    юридический, адвокат, суд, закон, судья, иск, юрист, правовой, уголовный, прокуратура,
    кодекс
  ar: >-
    قانون, محكمة, محامي, القضاء, قانوني, دعوى, قاضي, النيابة, قضائية, العدل
  ja: >-
    法律, 弁護士, 裁判, 訴訟, 判決, 司法, 違法, 法務, 民法, 刑法, 判例
children:
  legal-services:
    name: {en: Legal services, zh: 法律服务, fa: خدمات حقوقی}
    curlie: [Business, Society]
    keywords:
      en: >-
        law firm, attorney, attorneys, lawyer, lawyers, solicitor, solicitors, barrister,
        barristers, law office, practice areas, free consultation, legal advice, legal services,
        legal aid, personal injury, wrongful death, medical malpractice, car accident,
        workers compensation, family law, divorce, custody, child support, estate planning,
        probate, wills, trusts, criminal defense, dui, bankruptcy, immigration law,
        employment law, corporate law, commercial litigation, intellectual property, patent,
        trademark, conveyancing, notary, paralegal, mediation, arbitration, dispute resolution,
        llp, esq, of counsel, case evaluation, negligence, settlements, court reporting,
        power of attorney, elder law
      zh: >-
        律师, 律师事务所, 律所, 法律咨询, 法律顾问, 法律服务, 法律援助, 律师团队, 合伙人, 执业, 辩护, 刑事辩护, 离婚律师, 婚姻家庭, 遗产继承, 遗嘱, 抚养权,
        财产分割, 合同纠纷, 债务纠纷, 债权, 交通事故, 工伤赔偿, 劳动仲裁, 仲裁, 调解, 公证, 知识产权, 专利, 商标, 商标注册, 非诉, 尽职调查, 律师函,
        律师费, 胜诉, 取保候审, 律协, 破产重整, 争议解决, 业务领域, 大律师, 律师行, 法律扶助, 代书
      fa: >-
        وکیل, وکلا, وکالت, وکیل پایه یک, مشاوره حقوقی, موسسه حقوقی, دفتر وکالت, کانون وکلا, موکل,
        حق‌الوکاله, وکالتنامه, دادخواست, شکواییه, اظهارنامه, لایحه دفاعیه, وکیل طلاق, وکیل ملکی,
        وکیل کیفری, طلاق توافقی, مهریه, نفقه, حضانت, انحصار وراثت, ارث, وصیت‌نامه, چک برگشتی,
        دفتر اسناد رسمی, سردفتر, ثبت شرکت, ثبت برند, مالکیت فکری, تنظیم قرارداد, خدمات حقوقی,
        دیه
      de: >-
        Rechtsanwalt, Rechtsanwälte, Rechtsanwältin, Kanzlei, Anwaltskanzlei, Fachanwalt, Notar,
        Mandanten, Rechtsberatung, Rechtsgebiete, Familienrecht, Arbeitsrecht, Erbrecht,
        Mietrecht, Verkehrsrecht, Gesellschaftsrecht, Strafverteidiger, Erstberatung,
        Patentanwalt, Markenrecht, Mediation, Insolvenzrecht, Sozietät
      fr: >-
        avocat, avocats, cabinet d'avocats, barreau, notaire, huissier, conseil juridique,
        droit de la famille, contentieux, honoraires
      es: >-
        abogados, bufete, despacho de abogados, asesoría jurídica, notario, herencias,
        derecho laboral, indemnización, procurador
      pt: >-
        advocacia, advogados, escritório de advocacia, oab, assessoria jurídica, cartório,
        trabalhista, previdenciário, indenização
      ru: >-
        адвокат, юридические услуги, юридическая консультация, нотариус, юристы,
        коллегия адвокатов, банкротство, наследство, взыскание
      ar: >-
        محاماة, مكتب محاماة, استشارات قانونية, محامون, توثيق, التحكيم, كاتب العدل, نقابة المحامين
      ja: >-
        法律事務所, 弁護士, 法律相談, 司法書士, 行政書士, 相続, 債務整理, 弁理士, 遺言, 慰謝料
  courts:
    name: {en: Courts, zh: 法院与审判, fa: دادگاه‌ها}
    keywords:
      en: >-
        court, supreme court, district court, high court, court of appeals, appellate,
        circuit court, judge, judges, justices, judiciary, magistrate, jury, juror, jurors,
        jury duty, verdict, ruled, lawsuit, plaintiff, plaintiffs, defendant, defendants,
        courtroom, courthouse, docket, testimony, testified, witness, sentencing, sentenced,
        acquitted, convicted, plea, pleaded, indictment, injunction, subpoena, tribunal,
        class action, upheld, overturned, unconstitutional, clerk of court, small claims,
        petitioner, appellant, certiorari, affidavit, prosecutors, federal court, county court,
        superior court, municipal court, crown court, family court, chief justice, court records,
        court ruling, court order, case number, filings, judgment, litigants, arraignment,
        mistrial, cross-examination, oral arguments, dissenting, bailiff
      zh: >-
        法院, 人民法院, 最高法, 最高人民法院, 中级法院, 高院, 法庭, 法官, 审判, 审理, 开庭, 庭审, 一审, 二审, 再审, 终审, 判决, 宣判, 裁定, 判处,
        上诉, 驳回, 起诉, 原告, 被告, 被告人, 公诉, 检察院, 检察官, 立案, 判决书, 裁判文书, 有期徒刑, 无期徒刑, 死刑, 缓刑, 陪审, 合议庭, 审判长,
        强制执行, 被执行人, 败诉, 证人, 出庭, 量刑, 无罪, 地院, 地检署, 大法官, 定谳, 终审法院, 裁判官, 诉称
      fa: >-
        دادگاه, دادگاه تجدیدنظر, دیوان عالی, دیوان عدالت, دادگاه انقلاب, دادگاه کیفری, قاضی, قضات,
        محاکمه, جلسه دادگاه, کیفرخواست, دادستان, دادستانی, دادسرا, بازپرس, متهمان, رای دادگاه,
        دادنامه, صدور حکم, تجدیدنظر, فرجام‌خواهی, تبرئه, محکومیت, حبس, قصاص, اعدام, وثیقه,
        شورای حل اختلاف, رئیس کل دادگستری, اجرای احکام, ابلاغیه, اژه‌ای, دفاعیات, اطاله دادرسی,
        محاکم
      de: >-
        Amtsgericht, Landgericht, Oberlandesgericht, Bundesgerichtshof, BGH,
        Bundesverfassungsgericht, Verwaltungsgericht, Urteil, Richter, Angeklagte, Anklage,
        verurteilt, Freispruch, Berufung, Kläger, Beklagte, Aktenzeichen, Bewährung,
        Freiheitsstrafe, Zeugen, EuGH, Gerichtsverfahren
      fr: >-
        tribunal, cour d'appel, cour de cassation, assises, procès, verdict, condamné, magistrat,
        prévenu
      es: >-
        juzgado, tribunal supremo, sentencia, juicio, magistrado, fiscalía, acusado, condenado,
        apelación, corte suprema, demandante
      pt: >-
        stf, stj, tribunal, julgamento, réu, sentença, desembargador, acórdão, liminar, júri,
        condenado
      ru: >-
        суд, верховный суд, приговор, судебный, истец, ответчик, апелляция, подсудимый, заседание,
        арбитражный, присяжные
      ar: >-
        المحكمة, محاكمة, الاستئناف, النقض, المتهم, الجنايات, براءة, حكم قضائي, القضاة, المدعي
      ja: >-
        裁判所, 最高裁, 地裁, 高裁, 判決, 被告, 原告, 控訴, 裁判官, 公判, 懲役, 求刑
  legislation:
    name: {en: Legislation, zh: 法律法规, fa: قوانین و مقررات}
    curlie: [Society, Reference]
    keywords:
      en: >-
        legislation, statute, statutes, statutory, regulation, regulations, regulatory,
        amendment, amendments, enacted, repealed, constitution, constitutional, ordinance,
        ordinances, decree, directive, legal code, civil code, penal code, revised statutes,
        federal register, cfr, rulemaking, legislative, draft law, bill text, public law,
        royal assent, official gazette, codified, promulgated, ratified, entered into force,
        law reform, international law, administrative law, law review, antitrust,
        statutory instrument, act of parliament, legal framework, legal provisions, bylaw,
        administrative code, session laws, statute book, law commission, constitutional law,
        first amendment, amended, repeal, enactment, proposed rule, final rule, eu law,
        legal database
      zh: >-
        法律法规, 法规, 条例, 立法, 修正案, 颁布, 废止, 宪法, 民法典, 刑法, 公司法, 合同法, 物权法, 行政法, 诉讼法, 司法解释, 实施细则, 暂行办法,
        管理办法, 规章, 行政法规, 条款, 本法, 本条例, 本办法, 第一条, 第二条, 总则, 附则, 前款, 征求意见稿, 法案, 法令, 修法, 三读, 条文, 释义,
        行政处罚, 合规, 国际法, 规范性文件, 法工委, 法例
      fa: >-
        قانون, قوانین, مقررات, قانون اساسی, قانون مدنی, قانون مجازات, قانون تجارت, آیین دادرسی,
        آیین‌نامه, بخشنامه, مصوبه, مصوب, تبصره, ماده واحده, لایحه, اصلاحیه, الحاقی, تصویب‌نامه,
        قانونگذار, قانون‌گذاری, تقنینی, روزنامه رسمی, لازم‌الاجرا, تنقیح, وحدت رویه, نظریه مشورتی,
        دستورالعمل, کنوانسیون, حقوق بین‌الملل, مکلف, منسوخ
      de: >-
        Gesetz, Gesetze, Gesetzgebung, Verordnung, Gesetzentwurf, Grundgesetz, Richtlinie,
        Paragraph, Vorschriften, Bundesgesetzblatt, Inkrafttreten, Gesetzbuch, StGB, Novelle,
        Gesetzesänderung, Verfassung, Gesetzgeber, Rechtsverordnung
      fr: >-
        législation, décret, code civil, projet de loi, réglementation, journal officiel,
        constitution, arrêté, alinéa, légifrance
      es: >-
        legislación, decreto, real decreto, código civil, normativa, reglamento, constitución,
        boe, proyecto de ley, disposiciones
      pt: >-
        legislação, decreto, código civil, projeto de lei, constituição, portaria,
        medida provisória, diário oficial, inciso
      ru: >-
        законодательство, федеральный закон, кодекс, законопроект, постановление, конституция,
        поправки, нормативные, указ
      ar: >-
        التشريعات, مرسوم, الدستور, مشروع قانون, اللائحة التنفيذية, الجريدة الرسمية,
        قانون العقوبات, تشريع
      ja: >-
        法令, 条例, 法案, 改正, 施行, 憲法, 条文, 政令, 省令, 立法
  crime:
    name: {en: Crime and policing, zh: 犯罪与治安, fa: جرم و پلیس}
    curlie: [Society, News]
    keywords:
      en: >-
        crime, crimes, police, arrested, arrest, suspect, suspects, murder, homicide, robbery,
        burglary, theft, stolen, assault, stabbing, shooting, gunman, kidnapping, rape, fraud,
        scam, smuggling, trafficking, drug bust, narcotics, cocaine, heroin, gang, mafia, cartel,
        detectives, sheriff, deputies, fbi, law enforcement, police department, officers,
        investigators, crime scene, forensic, victim, victims, charged, felony, misdemeanor,
        custody, jail, prison, inmates, parole, warrant, fugitive, manhunt, serial killer,
        true crime, arson, bribery, money laundering, embezzlement, manslaughter, offenders,
        missing person, crime stoppers
      zh: >-
        警方, 民警, 警察, 公安, 公安局, 派出所, 刑警, 犯罪, 嫌疑人, 犯罪嫌疑人, 嫌犯, 抓获, 逮捕, 刑拘, 拘留, 落网, 破案, 侦破, 作案, 案发, 报警,
        报案, 杀人, 命案, 凶手, 抢劫, 盗窃, 小偷, 诈骗, 电信诈骗, 骗子, 绑架, 强奸, 贩毒, 毒品, 走私, 团伙, 黑社会, 扫黑, 受贿, 贪污, 洗钱,
        受害人, 被害人, 监狱, 罪犯, 通缉, 逃犯, 赃款, 歹徒, 涉案, 治安, 窃贼, 警局, 员警, 诈团, 移送, 羁押, 疑犯, 传销, 尸体
      fa: >-
        پلیس, دستگیری, دستگیر, بازداشت, سارق, سارقان, سرقت, قتل, قاتل, مقتول, جنایت, جنایی,
        کلاهبرداری, کلاهبردار, قاچاق, قاچاقچی, مواد مخدر, انتظامی, نیروی انتظامی, فراجا,
        پلیس آگاهی, کلانتری, کارآگاهان, ماموران, متهم, اراذل, زورگیری, آدم‌ربایی, اختلاس, رشوه,
        پولشویی, زندان, زندانیان, مجرم, مجرمان, کشفیات, جسد, نزاع, پلیس فتا, مالباخته, مخفیگاه,
        تریاک
      de: >-
        Polizei, Täter, Tatverdächtige, festgenommen, Mord, Diebstahl, Einbruch, Raub, Betrug,
        Ermittlungen, Kriminalität, Kriminalpolizei, Straftat, Opfer, Tatort, Gefängnis,
        Untersuchungshaft, Körperverletzung, Fahndung, Festnahme, Ermittler, Drogenhandel,
        Einbrecher, Totschlag
      fr: >-
        police, gendarmerie, meurtre, cambriolage, interpellé, garde à vue, suspect, agression,
        escroquerie, prison, enquêteurs, stupéfiants
      es: >-
        policía, detenido, asesinato, homicidio, robo, delito, sospechoso, estafa, narcotráfico,
        cárcel, secuestro, guardia civil
      pt: >-
        polícia, preso, assassinato, homicídio, roubo, furto, crime, suspeito, tráfico, delegacia,
        assalto, prisão
      ru: >-
        полиция, задержан, убийство, кража, преступление, подозреваемый, мошенничество,
        уголовное дело, следствие, мвд, ограбление, тюрьма
      ar: >-
        الشرطة, جريمة, القبض, سرقة, قتل, مخدرات, عصابة, احتيال, السجن, المشتبه, تهريب
      ja: >-
        逮捕, 容疑者, 警察, 事件, 殺人, 窃盗, 詐欺, 強盗, 捜査, 犯罪, 県警, 容疑

name: {en: Jobs, zh: 求职招聘, fa: کار و استخدام}
curlie: [Business]
keywords:
  en: >-
    jobs, job, employment, employer, employers, recruitment, recruiting, hiring, job seekers,
    jobseekers, vacancies, salary, salaries, career, resume, cv, workforce, employees, workplace,
    staffing, job market, labor market, unemployment, wages, internship, full-time, part-time,
    recruiter, profession, job search, applicants, workers, colleagues, remote work, burnout,
    pay rise
  zh: >-
    招聘, 求职, 就业, 职位, 岗位, 人才, 简历, 面试, 薪资, 工资, 职场, 用人单位, 求职者, 应聘, 员工, 招聘会, 人力资源, 毕业生, 薪酬, 待遇, 跳槽,
    实习, 兼职, 全职, 失业, 找工作, 月薪, 年薪, 职业, 劳动者, 打工, 上班族, 人社, 征才, 薪水, 雇主, 就业率, 用工, 白领, 工作, 职员, 下属, 主管,
    上班, 下班, 打工者, 辞职, 解雇, 炒鱿鱼, 择业, 应聘者, 招人, 用人, 雇员, 考官, 录用, 录取通知, 聘用, 聘请, 转正, 应届, 职务, 任职, 新人, 提拔,
    高薪, 起薪, 福利, 奖金, 津贴, 考核, 经理人, 工作能力, 工作压力, 工作环境, 胜任, 敬业, 团队精神, 沟通能力, 办公室, 人际关系, 部门经理, 外企, 劳动力,
    劳务, 工龄, 请假, 退休, 自由职业, 职业培训, 技能, 技工, 蓝领, 农民工, 就业形势, 饭碗, 公务员, 秘书, 助理, 文员, 销售员, 业务员, 从业人员, 专业人才,
    紧缺, 职称, 资遣, 劳退, 基本工资, 特休, 月薪族, 移工, 无薪假, 打工仔, 雇佣, 受雇, 受聘, 聘任, 续聘, 解聘,
    劝退, 辞职信, 辞掉, 改行, 转岗, 升迁, 涨薪, 低薪, 薪金, 报酬, 酬劳, 工钱, 带薪, 病假, 夜班, 工时, 出勤, 旷工,
    考评, 金领, 务工, 民工, 临时工, 童工, 工种, 上岗, 下岗, 待业, 应征者, 主考官, 见习, 资历, 称职, 资格证, 持证,
    讨薪
  fa: >-
    استخدام, شغل, شغلی, اشتغال, کاریابی, کارجو, کارجویان, کارفرما, کارفرمایان, رزومه,
    مصاحبه شغلی, حقوق و دستمزد, دستمزد, بازار کار, بیکاری, نیروی کار, کارگر, کارگران, کارمند,
    کارمندان, مشاغل, فرصت شغلی, کارآموزی, وزارت کار, اشتغال‌زایی, تمام‌وقت, پاره‌وقت, دورکاری,
    محیط کار, بازنشستگان, اشتغالزایی, حداقل مزد, نرخ بیکاری
  de: >-
    Jobs, Stellenangebote, Arbeitgeber, Arbeitnehmer, Bewerbung, Bewerber, Gehalt, Beruf,
    Arbeitsmarkt, Fachkräfte, Jobsuche, Vollzeit, Teilzeit, Beschäftigung, Arbeitsplatz,
    Praktikum, Lebenslauf, Arbeitsagentur, Arbeitslosigkeit, Lohn, Beschäftigte, Arbeitslose,
    Kollektivvertrag, Löhne, Gehälter, Vorgesetzte, Homeoffice, Belegschaft, Arbeitslosenquote, AMS, Jobcenter,
    Lehrlinge, Azubis
  fr: >-
    emploi, recrutement, employeur, candidats, salaire, cdi, cdd, chômage, métier, embauche,
    salariés, marché du travail
  es: >-
    empleo, trabajo, empleador, candidatos, salario, sueldo, desempleo, contratación, laboral,
    vacantes, trabajadores
  pt: >-
    emprego, vagas, empregador, candidatos, salário, desemprego, contratação, estágio,
    mercado de trabalho, trabalhadores
  ru: >-
    вакансии, работодатель, соискатель, зарплата, трудоустройство, резюме, занятость,
    безработица, рынок труда, профессия
  ar: >-
    وظائف, توظيف, وظيفة, راتب, البطالة, سوق العمل, الموظفين, فرص عمل, الرواتب, العمال
  ja: >-
    求人, 転職, 就職, 採用, 雇用, 給与, 年収, 正社員, 仕事, アルバイト, 求職
children:
  job-listings:
    name: {en: Job listings, zh: 招聘信息, fa: آگهی استخدام}
    keywords:
      en: >-
        job board, job listings, job openings, job vacancies, vacancies, vacancy, job search,
        search jobs, find jobs, browse jobs, latest jobs, featured jobs, post a job, job alerts,
        upload cv, upload resume, submit resume, job description, job type, job title, apply now,
        now hiring, full-time, part-time, temp, per annum, per hour, competitive salary,
        years of experience, ideal candidate, recruitment agency, staffing agency, staffing,
        recruiters, executive search, headhunter, glassdoor, ziprecruiter, remote jobs,
        entry level, freelance, job fair, closing date, locum, job postings, job opportunities,
        job ads, open positions, employment opportunities, jobseeker, temp agency, temp-to-hire,
        direct hire, contract jobs, graduate jobs, salary range, hourly rate, job category,
        register cv, job reference, recruitment consultants
      zh: >-
        招聘信息, 招聘网, 人才网, 人才市场, 职位, 急聘, 诚聘, 招聘启事, 招工, 热门职位, 职位搜索, 投递, 投简历, 岗位职责, 任职要求, 职位描述, 学历要求,
        工作经验, 工作地点, 薪资待遇, 五险一金, 包吃住, 双休, 底薪, 提成, 校园招聘, 社会招聘, 校招, 应届生, 招聘会, 猎头, 智联招聘, 前程无忧, BOSS直聘,
        猎聘, 人力银行, 职缺, 征才, 工读, 时薪, 劳务派遣, 普工, 公开招聘, 招聘公告, 名企, 搵工, 兼职
      fa: >-
        آگهی استخدام, استخدامی, فرصت‌های شغلی, دعوت به همکاری, ارسال رزومه, کاریابی, جابینجا,
        جاب‌ویژن, ای‌استخدام, ایران‌تلنت, آزمون استخدامی, جذب نیرو, شرح شغل, شرایط احراز,
        سابقه کار, حقوق ثابت, پورسانت, حقوق توافقی, نوع همکاری, تمام وقت, پاره وقت, کارآموز,
        فریلنسر, موقعیت شغلی, استخدام دولتی, پایان خدمت, نیازمندیم, عنوان شغلی
      de: >-
        Stellenangebote, Stellenanzeigen, Jobbörse, Stellenmarkt, Stellenangebot, Jobangebote,
        m/w/d, Festanstellung, Zeitarbeit, Personalvermittlung, Minijob, Nebenjob,
        Berufserfahrung, unbefristet, Personaldienstleister, Initiativbewerbung,
        Arbeitnehmerüberlassung, Stepstone, Werkstudent, Stellensuche
      fr: >-
        offres d'emploi, postuler, intérim, cdi, candidature, cabinet de recrutement,
        profil recherché, pôle emploi, alternance
      es: >-
        ofertas de empleo, bolsa de trabajo, vacantes, ofertas de trabajo, jornada completa,
        postular, infojobs, trabajo temporal
      pt: >-
        vagas de emprego, candidatar-se, ofertas de emprego, cadastrar currículo, clt,
        jovem aprendiz, catho
      ru: >-
        вакансия, поиск работы, откликнуться, опыт работы, полная занятость, кадровое агентство,
        вахта, подработка, требуется
      ar: >-
        وظائف شاغرة, وظائف خالية, دوام كامل, فرص عمل, وظائف حكومية, شواغر
      ja: >-
        求人情報, 求人検索, 時給, 派遣, パート, 募集要項, 勤務地, 未経験, ハローワーク, 中途採用
  careers:
    name: {en: Career advice, zh: 职业发展, fa: مسیر شغلی}
    keywords:
      en: >-
        career advice, career development, career change, career path, career coach,
        career coaching, career planning, career counseling, resume, resumes, resume writing,
        cover letter, cv writing, curriculum vitae, job interview, interview questions,
        interview tips, interviewer, job hunting, job offer, salary negotiation, pay raise,
        linkedin, personal branding, soft skills, transferable skills, mentor, mentoring,
        professional development, apprenticeship, apprenticeships, internships, vocational,
        employability, work-life balance, coworkers, boss, quitting, laid off, outplacement,
        hiring manager, dream job, upskilling, aptitude, job search tips, resume template,
        resume builder, cv template, career goals, career growth, career transition,
        career center, career guidance, career options, job outlook, elevator pitch,
        thank-you note, imposter syndrome, side hustle, job shadowing
      zh: >-
        职场, 职业规划, 职业生涯, 职业发展, 简历, 简历模板, 求职信, 自荐信, 面试技巧, 面试官, 面试题, 自我介绍, 笔试, 跳槽, 离职, 转行, 升职, 加薪,
        晋升, 上司, 老板, 同事, 职场新人, 试用期, 实习生, 就业指导, 职业测评, 职业技能, 职业资格, 软技能, 人脉, 工作经历, 加班, 内卷, 办公室政治, 职涯,
        履历, 转职, 新鲜人, 求职技巧, 职业经理人, 裸辞, 打工人, 谈薪
      fa: >-
        مسیر شغلی, رزومه‌نویسی, رزومه‌ساز, رزومه, مصاحبه کاری, مصاحبه استخدامی, سوالات مصاحبه,
        مشاوره شغلی, انتخاب شغل, تغییر شغل, ارتقای شغلی, پیشرفت شغلی, موفقیت شغلی, مهارت‌های نرم,
        توسعه فردی, لینکدین, انگیزه‌نامه, کاورلتر, همکاران, فرسودگی شغلی, مهارت‌آموزی,
        فنی و حرفه‌ای, کارورزی, معرفی شغل, آینده شغلی, برند شخصی
      de: >-
        Bewerbungstipps, Lebenslauf, Anschreiben, Vorstellungsgespräch, Karriereberatung,
        Berufswahl, Berufsorientierung, Jobwechsel, Gehaltsverhandlung, Berufseinstieg,
        Umschulung, Arbeitszeugnis, Bewerbungsunterlagen, Berufsbild, Quereinsteiger,
        Assessment Center, Karriereplanung, Beförderung, Berufsberatung
      fr: >-
        lettre de motivation, entretien d'embauche, reconversion, bilan de compétences,
        orientation professionnelle, évolution professionnelle, modèle de cv
      es: >-
        currículum, entrevista de trabajo, carta de presentación, orientación laboral,
        carrera profesional, empleabilidad, desarrollo profesional
      pt: >-
        currículo, entrevista de emprego, carta de apresentação, plano de carreira, recolocação,
        empregabilidade, transição de carreira
      ru: >-
        карьера, собеседование, составить резюме, сопроводительное письмо, профориентация,
        карьерный рост, стажировка, смена профессии
      ar: >-
        السيرة الذاتية, مقابلة العمل, التطوير المهني, المسار الوظيفي, الإرشاد المهني, ترقية,
        استقالة
      ja: >-
        履歴書, 面接, 職務経歴書, 就活, キャリアアップ, 自己PR, 志望動機, 内定, インターン, 退職
  human-resources:
    name: {en: Human resources, zh: 人力资源, fa: منابع انسانی}
    keywords:
      en: >-
        human resources, hr, payroll, employee benefits, employee engagement, talent management,
        talent acquisition, onboarding, performance management, performance review, appraisal,
        employee turnover, workforce planning, hris, applicant tracking, shrm, cipd, personnel,
        employee relations, labor relations, trade union, labor union, unions,
        collective bargaining, minimum wage, overtime, sick leave, parental leave, paid leave,
        layoffs, redundancy, severance, employee handbook, background checks,
        occupational safety, osha, workplace safety, timesheet, absenteeism, peo,
        employer branding, grievance, afl-cio, staff training
      zh: >-
        人力资源, 人事, HR, 绩效, 绩效考核, 绩效管理, 薪酬, 薪酬管理, 员工福利, 员工关系, 员工培训, 人才管理, 招聘管理, 入职, 离职率, 考勤, 劳动合同,
        劳动关系, 劳动法, 社保, 公积金, 工伤, 最低工资, 加班费, 年假, 产假, 裁员, 辞退, 经济补偿, 工会, 罢工, 劳资, 劳工, 职工, 年终奖, 人事代理,
        外包, 胜任力, 任职资格, 人资, 劳基法, 劳保, 劳动部, 强积金, 欠薪, 劳动保障, 退休年龄
      fa: >-
        منابع انسانی, سرمایه انسانی, ارزیابی عملکرد, جبران خدمات, حقوق و مزایا, حضور و غیاب,
        کارگزینی, پرسنل, کارکنان, قانون کار, قرارداد کار, حداقل دستمزد, شورای عالی کار,
        اضافه‌کاری, مرخصی, سنوات, عیدی, بیمه بیکاری, تامین اجتماعی, تعدیل نیرو, اتحادیه کارگری,
        کارگری, اعتصاب, روابط کار, طبقه‌بندی مشاغل, فیش حقوقی, بازنشستگی, رضایت شغلی,
        جانشین‌پروری, ایمنی کار
      de: >-
        Personalwesen, Personalmanagement, Personalentwicklung, Personalabteilung, Lohnabrechnung,
        Betriebsrat, Gewerkschaft, Tarifvertrag, Mindestlohn, Arbeitszeit, Zeiterfassung,
        Kündigung, Arbeitsvertrag, Mitarbeiterbindung, Recruiting, Arbeitsschutz, Streik,
        IG Metall, Verdi, Überstunden, Personalberatung
      fr: >-
        ressources humaines, rh, drh, paie, syndicat, convention collective, licenciement, grève,
        congés, smic
      es: >-
        recursos humanos, rrhh, nómina, sindicato, convenio colectivo, despido, huelga,
        salario mínimo, gestión del talento
      pt: >-
        recursos humanos, rh, folha de pagamento, sindicato, demissão, greve, salário mínimo,
        gestão de pessoas, fgts
      ru: >-
        управление персоналом, кадры, кадровый, профсоюз, трудовой договор, увольнение,
        охрана труда, мрот, персонал
      ar: >-
        الموارد البشرية, شؤون الموظفين, نقابة, الأجور, عقد العمل, إضراب, تقييم الأداء, إجازات
      ja: >-
        人事, 労務, 人材育成, 給与計算, 勤怠, 労働組合, 福利厚生, 人事評価, 残業, 最低賃金, 社労士

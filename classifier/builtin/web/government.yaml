name: {en: Government & Politics, zh: 政府与政治, fa: دولت و سیاست}
curlie: [Society]
keywords:
  en: >-
    government, minister, president, parliament, political, prime minister, senate, congress,
    federal, governor, cabinet, policy, officials, administration, white house, lawmakers,
    democracy, opposition, secretary of state, legislature, mayor, council, public sector,
    constitution, republic, politician, reform, regime, sovereignty, national assembly,
    presidential, spokesman, authorities, deputy minister, state department, governance,
    downing street, kremlin, commissioner, public policy, executive order, ministers,
    governmental, referendum, head of state, coalition, legislators, harris, spokeswoman,
    town council, county, ordinances, blair, cameron, boris johnson, bush administration,
    home secretary, shadow chancellor, lib dems, liberal democrats, the bill, commons, downing,
    whitehall, xi jinping, erdogan, modi, merkel, president's, labour, lib dem, liberal democrat, chancellor,
    ruling party, summit, bush
  zh: >-
    政府, 政治, 国务院, 总理, 总统, 主席, 部长, 中央, 人大, 政协, 省长, 市长, 书记, 党委, 省委, 市委, 官员, 政策, 议会, 国会, 内阁, 首相, 执政,
    政权, 领导人, 行政, 机关, 干部, 政务, 改革, 民主, 宪法, 全国人大, 常委会, 党中央, 总书记, 白宫, 当局, 行政院, 立法院, 总统府, 特首, 立法会,
    国家机关, 施政, 时政, 部委, 常委, 代表大会, 贯彻, 落实, 在野, 会谈, 访问, 两岸, 奥巴马, 代表团, 成员国, 局势, 政局, 表决, 议案, 提案, 议长,
    州长, 任命, 就任, 任期, 党派, 党内, 县委, 县长, 政绩, 外交政策, 蓝绿, 立院, 政院, 阁揆, 质询, 市议员, 县市长, 市府, 县府, 监察院, 陆委会,
    国台办, 柯文哲, 韩国瑜, 侯友宜, 朱立伦, 港府, 行政长官, 民主派, 施政报告, 基本法, 李家超, 普丁, 泽伦斯基, 李强, 李克强,
    元首, 首脑, 政要, 高官, 议院, 下议院, 党魁, 时局, 政体, 独裁, 专制, 威权, 民选, 民意, 就职, 宣誓, 上台, 垮台,
    卸任, 任免, 否决, 动议, 席次, 票数, 保守派, 自由派, 左派, 请愿, 接见, 来访, 访华, 断交, 驻华, 使馆, 领事,
    外事, 交涉, 重申, 敦促, 谴责, 克里姆林宫, 区委, 区长, 党组, 党政, 党支部, 组织部, 纪检, 落马, 一把手, 班子,
    部署, 调研, 座谈会, 审议, 提请, 布什, 克林顿, 希拉里, 默克尔, 马克龙, 布莱尔, 安倍, 小泉, 金正恩, 文在寅
  fa: >-
    دولت, رئیس‌جمهور, مجلس, وزیر, سیاسی, سیاست, وزارت, رهبر انقلاب, جمهوری اسلامی, نظام,
    هیئت دولت, کابینه, استاندار, پارلمان, نخست‌وزیر, حکومت, ریاست جمهوری, سخنگوی دولت,
    قانون اساسی, قوه مجریه, شورای اسلامی, حاکمیت, کاخ سفید, کنگره آمریکا, دموکراسی, معاون اول,
    مقامات, دولتی, وزیر کشور, مقام معظم رهبری, خامنه‌ای, انقلاب اسلامی, منافع ملی, فرماندار, قوا,
    نمایندگان, مقام معظم, رهبری, هیات دولت, سخنگوی, سخنگو, وزیر امور, روابط, دوجانبه, دیدار,
    امنیت ملی, توافق, مذاکره, آمریکا, آمریکایی‌ها, رژیم, صهیونیستی, دشمن, مقاومت, سوریه, عراق,
    یمن, عربستان, لبنان, غزه, اروپایی‌ها, مجلس شورای, نماینده مردم, هیات رییسه, تذکر, تصویب,
    مصوبه, قوه, امام خمینی, ملت, ملت ایران, وحدت, جهانگیری, اوباما, وزارت کشور, کنگره
  de: >-
    regierung, bundesregierung, politik, minister, bundestag, kanzler, ministerium, parlament,
    präsident, landtag, bundesrat, politisch, ministerpräsident, landesregierung, demokratie,
    behörde, staatssekretär, kabinett, bundeskanzler, opposition, abgeordnete, verwaltung,
    bürgermeister, ministerin, verfassung, Kanzlerin, Vizekanzler, Innenminister,
    Innenministerin, Premier, Premierminister, Regierungschef, Staatschef, Bundespräsident,
    Staatspräsident, Nationalrat, Parteien, Generalsekretär, Klubobmann, Landeshauptmann, Grünen,
    Neos, Konservativen, Republikaner, Demokraten, Rechtspopulisten, Umfragen, Rücktritt,
    Gesetzentwurf, Reform, Abstimmung, Referendum, Asylpolitik, Asylbewerber, Asylwerber,
    Flüchtlingskrise, Abschiebung, Grenzkontrollen, Brüssel, Mitgliedstaaten, Vereinten Nationen,
    Kreml, Weißen Haus, Washington, Moskau, Ankara, Teheran, Peking, Habeck, Söder, Macron,
    Erdogan, Selenskyj, Netanjahu, Machthaber, Regime, Demonstranten, Behörden, Amtszeit, Kandidatur, Mandate,
    Mehrheit
  fr: >-
    gouvernement, ministre, président, parlement, assemblée nationale, sénat, ministère, élysée,
    premier ministre, république, député, démocratie, matignon, politiques, état
  es: >-
    gobierno, ministro, presidente, parlamento, congreso, senado, ministerio, política, gobernador,
    diputados, democracia, oposición, gabinete, moncloa, ejecutivo
  pt: >-
    governo, ministro, presidente, parlamento, congresso, senado, ministério, governador, deputados,
    democracia, oposição, planalto, câmara, república, político
  ru: >-
    правительство, министр, президент, парламент, госдума, министерство, политика, губернатор, депутат,
    кремль, премьер-министр, власти, государственный, конституция, путин
  ar: >-
    الحكومة, وزير, الرئيس, البرلمان, مجلس الوزراء, وزارة, رئيس الوزراء, السياسية, مجلس النواب, الدستور,
    الديمقراطية, المعارضة, الدولة, الحكومية, محافظ
  ja: >-
    政府, 政治, 首相, 内閣, 国会, 大臣, 総理, 政権, 大統領, 議会, 政策, 知事, 官邸,
    行政, 閣議
children:
  politics:
    name: {en: Politics, zh: 政治, fa: سیاست}
    curlie: [Society, News]
    keywords:
      en: >-
        politics, democrats, republicans, republican, democrat, gop, senator, congressman,
        congress, senate, liberal, political party, labour party, tory, tories, mp, mps,
        parliament, left-wing, right-wing, far-right, populist, socialist, libertarian,
        bipartisan, partisan, impeachment, filibuster, trump, biden, obama, clinton, pelosi,
        mcconnell, starmer, sunak, macron, brexit, white house, capitol hill, lawmakers, caucus,
        coalition, opposition leader, politician, politicians, lobbying, lobbyist, ideology,
        communist, nationalism, authoritarian, dictatorship, coup, protesters, no-confidence,
        reshuffle, backbench, westminster, green party, democratic party, think tank, veto,
        majority leader, house speaker, shutdown, manifesto, socialism, conservatism, marxist,
        anarchism, bjp, dissident, political, constituents, congressional
      zh: >-
        政治, 政党, 执政党, 在野党, 反对党, 共产党, 中共, 国民党, 民进党, 民主党, 共和党, 自民党, 工党, 保守党, 政治局, 总书记, 习近平, 胡锦涛,
        温家宝, 江泽民, 邓小平, 党代会, 全会, 两会, 人大代表, 政协委员, 党建, 党员, 党组织, 党的建设, 社会主义, 马克思主义, 意识形态, 纪委, 反腐, 廉政,
        巡视, 统战, 民主党派, 议员, 参议院, 众议院, 弹劾, 政变, 政坛, 政客, 左翼, 右翼, 组阁, 下台, 示威, 特朗普, 拜登, 台独, 一国两制, 立委,
        朝野, 蓝营, 绿营, 民众党, 党团, 陈水扁, 马英九, 蔡英文, 赖清德, 川普, 建制派, 政治体制, 党主席
      fa: >-
        سیاسی, اصلاح‌طلب, اصولگرا, اصلاح‌طلبان, اصولگرایان, حزب, احزاب, جناح, فراکسیون, مجلس, استیضاح,
        رای اعتماد, نمایندگان مجلس, صحن علنی, شورای نگهبان, مجمع تشخیص, خبرگان, رئیس مجلس, کمیسیون, لایحه,
        احمدی‌نژاد, روحانی, خاتمی, هاشمی رفسنجانی, لاریجانی, قالیباف, رئیسی, پزشکیان, ولایت فقیه,
        جبهه پایداری, موتلفه, کارگزاران, اصلاحات, اپوزیسیون, فتنه, استکبار, دبیرکل, فعال سیاسی, دموکرات,
        جمهوری‌خواه, ترامپ, بایدن, کودتا, مردم‌سالاری, وحدت ملی, راهپیمایی, بیانیه, رهبر معظم, دشمنان,
        انقلاب, تشکل, اعتدال, هیئت رئیسه
      de: >-
        partei, cdu, spd, grüne, fdp, afd, csu, linke, koalition, fraktion, bundestag, opposition,
        politiker, parteitag, abgeordnete, merkel, scholz, merz, ortsverband, kreisverband, innenpolitik,
        övp, fpö, spö, svp, parteichef, sozialdemokraten
      fr: >-
        parti, gauche, droite, député, opposition, macron, socialiste, rassemblement national, républicains,
        insoumise, motion de censure, majorité, militants
      es: >-
        psoe, partido popular, vox, izquierda, diputado, oposición, coalición, socialista,
        moción de censura, militantes, partido político, políticos, oficialismo
      pt: >-
        deputado, senador, oposição, lula, bolsonaro, psdb, impeachment, coligação, bancada,
        partido político, petista, centrão, políticos
      ru: >-
        партия, оппозиция, депутат, единая россия, кпрф, лдпр, фракция, политик, госдума, политический,
        коалиция, импичмент, либералы
      ar: >-
        حزب, الأحزاب, المعارضة, سياسي, ائتلاف, نواب, كتلة, انقلاب, الإخوان, حجب الثقة, السياسي, البرلمانية
      ja: >-
        自民党, 野党, 与党, 政党, 立憲民主党, 公明党, 共産党, 衆議院, 参議院, 政治家, 議員,
        派閥, 幹事長
  elections:
    name: {en: Elections, zh: 选举, fa: انتخابات}
    curlie: [Society, News]
    keywords:
      en: >-
        election, elections, voters, ballot, vote, voting, electoral, polling, polls,
        primary election, presidential election, general election, midterm, turnout,
        constituency, referendum, campaign trail, nominee, running mate, incumbent, re-election,
        electorate, swing state, electoral college, voter registration, absentee, early voting,
        polling station, exit poll, recount, runoff, by-election, precinct, caucuses, delegates,
        super pac, campaign finance, gerrymandering, redistricting, election commission,
        landslide, opinion poll, pollster, canvassing, endorsements, elect, re-elect, candidacy,
        frontrunner, presidential debate, ballots, votes, voter, election day, mayoral,
        gubernatorial, proportional representation, yard sign, paid for by
      zh: >-
        选举, 大选, 投票, 选民, 候选人, 竞选, 选票, 连任, 参选, 民调, 得票, 得票率, 投票率, 计票, 初选, 选区, 席位, 议席, 公投, 全民公决,
        总统选举, 中期选举, 换届, 换届选举, 拉票, 胜选, 败选, 落选, 选战, 选情, 支持率, 摇摆州, 选举人, 选举委员会, 投票站, 补选, 普选, 直选, 贿选,
        舞弊, 过半, 竞选纲领, 电视辩论, 改选, 中选会, 造势, 辅选, 开票, 政见, 参选人, 催票, 扫街, 罢免, 票仓, 不分区, 九合一, 区议会
      fa: >-
        انتخابات, انتخاباتی, نامزد, کاندیدا, رای‌گیری, صندوق رای, آرا, ستاد انتخابات, داوطلبان,
        رد صلاحیت, تایید صلاحیت, شورای نگهبان, حوزه انتخابیه, رای‌دهندگان, مناظره, همه‌پرسی,
        رفراندوم, شمارش آرا, شعب اخذ رای, کاندیداها, نامزدهای, کاندیداتوری, مشارکت حداکثری,
        دور دوم, تبلیغات انتخاباتی, هیئت نظارت, هیئت اجرایی, واجدان شرایط, لیست انتخاباتی,
        ائتلاف, رای, میان‌دوره‌ای, انتخابات شوراها, الکترال, تعرفه رای
      de: >-
        wahl, wahlen, bundestagswahl, landtagswahl, wähler, wahlkampf, kandidat, wahlkreis, wahlbeteiligung,
        stimmen, briefwahl, wahlergebnis, spitzenkandidat, stichwahl, kommunalwahl, europawahl,
        wahlprogramm, stimmzettel, wahllokal, hochrechnung, volksabstimmung, kanzlerkandidat, zweitstimme,
        wahlrecht
      fr: >-
        élection, élections, électeurs, scrutin, candidat, présidentielle, législatives, municipales,
        abstention, suffrages, second tour, circonscription, électorale
      es: >-
        elecciones, electoral, votantes, candidato, urnas, comicios, votos, escrutinio, candidatura,
        referéndum, escaños, balotaje, votación
      pt: >-
        eleição, eleições, eleitoral, eleitores, candidato, urnas, votos, segundo turno, candidatura, tse,
        reeleição, apuração, votação
      ru: >-
        выборы, избиратели, кандидат, голосование, цик, избирательный, бюллетень, явка, референдум,
        предвыборная, выборах, избирком
      ar: >-
        انتخابات, الانتخابات, الناخبين, مرشح, الاقتراع, التصويت, الانتخابية, استفتاء, صناديق الاقتراع,
        فرز الأصوات, المرشحين, الرئاسية
      ja: >-
        選挙, 投票, 候補者, 有権者, 当選, 衆院選, 参院選, 開票, 選挙区, 立候補, 投票率, 比例代表
  diplomacy:
    name: {en: Diplomacy & World Affairs, zh: 外交与国际关系, fa: دیپلماسی و روابط بین‌الملل}
    curlie: [Society, News]
    keywords:
      en: >-
        diplomacy, diplomatic, embassy, ambassador, foreign minister, foreign policy,
        foreign affairs, united nations, security council, consulate, bilateral, treaty,
        sanctions, envoy, diplomat, diplomats, international relations, nato, european union,
        asean, g7, brics, state department, secretary-general, peace talks, ceasefire,
        negotiations, multilateral, geopolitical, geopolitics, foreign ministry, state visit,
        consular, high commission, general assembly, iaea, nuclear deal, non-proliferation,
        sovereignty, territorial, delegation, counterpart, communique, accord, peace process,
        two-state, middle east, kremlin, tehran, pyongyang, putin, zelensky, netanyahu, lavrov,
        blinken, guterres, african union, arab league, osce, foreign aid, tensions,
        normalization, bilateral relations
      zh: >-
        外交, 外交部, 大使, 大使馆, 领事馆, 外长, 联合国, 安理会, 双边, 两国, 会晤, 会见,
        国事访问, 峰会, 制裁, 条约, 特使, 发言人, 国际关系, 国际社会, 中美, 中日, 中俄, 中方,
        美方, 日方, 两国关系, 建交, 战略伙伴, 友好合作, 欧盟, 东盟, 北约, 上合组织, 金砖, 多边,
        六方会谈, 朝核, 核问题, 伊核, 国际原子能机构, 和谈, 停火, 谈判, 斡旋, 主权, 领土, 争端,
        国务卿, 秘书长, 联合声明, 决议, 中东, 巴以, 地缘政治, 外交官, 出访, 王毅, 普京, 磋商,
        互利, 邦交, 邦交国, 外相, 使节, 抗议照会
      fa: >-
        دیپلماسی, دیپلماتیک, وزیر خارجه, امور خارجه, سفیر, سفارت, سازمان ملل, شورای امنیت, مذاکرات, برجام,
        تحریم, تحریم‌ها, سیاست خارجی, روابط دوجانبه, دو کشور, کنسولگری, اتحادیه اروپا, آژانس بین‌المللی,
        توافق هسته‌ای, قطعنامه, ظریف, عراقچی, امیرعبداللهیان, همتای, اجلاس, دیپلمات, روابط بین‌الملل,
        خاورمیانه, آتش‌بس, ناتو, بریکس, شانگهای, واشنگتن, مسکو, آنکارا, ریاض, رژیم صهیونیستی, فلسطین, پوتین,
        اردوغان, نتانیاهو, جامعه بین‌المللی, مناسبات, رایزنی, معاهده, میانجیگری, غنی‌سازی, عدم تعهد,
        اتحادیه عرب, وزارت خارجه
      de: >-
        diplomatie, außenminister, botschaft, botschafter, außenpolitik, vereinte nationen, sicherheitsrat,
        sanktionen, gipfel, abkommen, konsulat, auswärtiges amt, staatsbesuch, diplomaten, bilaterale, nato,
        verhandlungen, waffenruhe, völkerrecht, eu-kommission, außenministerin, friedensgespräche,
        generalkonsulat, uno
      fr: >-
        diplomatie, ambassade, ambassadeur, affaires étrangères, onu, conseil de sécurité, sanctions,
        consulat, diplomatique, traité, bilatérales, otan, géopolitique
      es: >-
        diplomacia, embajada, embajador, canciller, relaciones exteriores, onu, consejo de seguridad,
        sanciones, consulado, diplomático, tratado, cumbre, cancillería
      pt: >-
        diplomacia, embaixada, embaixador, itamaraty, relações exteriores, onu, conselho de segurança,
        sanções, consulado, diplomático, tratado, cúpula, chanceler
      ru: >-
        дипломатия, посольство, посол, мид, оон, совет безопасности, санкции, консульство, переговоры,
        саммит, лавров, внешняя политика, двусторонние
      ar: >-
        الخارجية, سفارة, سفير, الأمم المتحدة, مجلس الأمن, عقوبات, دبلوماسية, مفاوضات, قمة,
        العلاقات الثنائية, الجامعة العربية, قنصلية, مبعوث
      ja: >-
        外交, 外務省, 大使館, 国連, 首脳会談, 安保理, 制裁, 条約, 外相, 大使, サミット, 日米,
        領事館
  public-services:
    name: {en: Public Services, zh: 政务与公共服务, fa: خدمات عمومی و شهرداری}
    curlie: [Society, Reference]
    keywords:
      en: >-
        city council, municipality, city hall, town hall, municipal, county government, township,
        borough, parish council, councillor, town clerk, city clerk, mayor, public works,
        permits, building permit, zoning, planning commission, ordinance, council meeting,
        agendas, council tax, property tax, trash collection, bin collection,
        recycling collection, sewer, water utility, utility billing, fire department,
        firefighters, emergency management, fire rescue, social security, social services,
        public records, vital records, birth certificate, passport, dmv, driver's license,
        civil service, government agency, local government, local authority, public hearing,
        public notices, code enforcement, assessor, commissioners, selectmen, city manager,
        e-government, freedom of information, tenders, planning applications, welfare benefits,
        fema, parks and recreation, citizen services, district council
      zh: >-
        政务, 政务服务, 政务公开, 信息公开, 人民政府, 市政府, 县政府, 区政府, 街道办, 办事指南, 行政审批, 行政许可, 便民, 公共服务, 民政, 民政局, 社保,
        低保, 户籍, 居住证, 出入境, 公积金, 城管, 市政, 环卫, 供水, 应急管理, 信访, 公示, 政府采购, 公务员, 事业单位, 管委会, 居委会, 乡镇, 电子政务,
        一网通办, 市长信箱, 热线, 征求意见, 规划局, 财政局, 管理局, 办公厅, 民生, 救灾, 依申请公开, 政策解读, 权责清单, 区公所, 乡公所, 户政, 县政,
        里长, 市民服务, 申办, 政府部门
      fa: >-
        شهرداری, شهردار, شورای شهر, استانداری, فرمانداری, بخشداری, دهیاری, خدمات شهری,
        دولت الکترونیک, پیشخوان دولت, میز خدمت, ثبت احوال, کارت ملی, شناسنامه, گذرنامه,
        تامین اجتماعی, آتش‌نشانی, مدیریت بحران, پسماند, آب و فاضلاب, پروانه ساختمانی,
        مدیریت شهری, اداره کل, مدیرکل, ارباب رجوع, بخشنامه, مناقصه, کارکنان دولت, خدمات کشوری,
        دستگاه‌های اجرایی, بهزیستی, فضای سبز, عمرانی, استاندار, فرماندار, بخشدار, شورای اداری,
        بازنشستگان, معابر
      de: >-
        rathaus, gemeinde, stadtverwaltung, bürgerservice, gemeinderat, stadtrat, bürgermeister,
        landratsamt, landkreis, bürgerbüro, standesamt, ordnungsamt, amtsblatt, bekanntmachungen,
        personalausweis, abfallentsorgung, feuerwehr, bebauungsplan, einwohnermeldeamt, behörde, satzungen,
        bauamt, verbandsgemeinde, ortsrecht, bürgeramt
      fr: >-
        mairie, conseil municipal, commune, préfecture, démarches administratives, état civil, urbanisme,
        maire, service public, communauté de communes, pompiers, déchetterie, arrêtés
      es: >-
        ayuntamiento, municipio, alcalde, trámites, sede electrónica, municipalidad, concejalía, padrón,
        ordenanzas, registro civil, bomberos, diputación, alcaldía
      pt: >-
        prefeitura, município, prefeito, câmara municipal, vereadores, secretaria municipal, licitações,
        ouvidoria, diário oficial, junta de freguesia, bombeiros, iptu, cidadão
      ru: >-
        администрация, муниципальный, госуслуги, мэрия, мфц, жкх, сельское поселение, постановление, загс,
        мчс, обращения граждан, городской округ
      ar: >-
        بلدية, البلدية, الخدمات الحكومية, الحكومة الإلكترونية, الأحوال المدنية, جواز السفر, الدفاع المدني,
        أمانة, المجلس البلدي, تراخيص, الخدمة المدنية, الضمان الاجتماعي
      ja: >-
        市役所, 役場, 自治体, 住民票, 戸籍, マイナンバー, 市議会, ごみ, 消防, 届出, 区役所,
        市政, 防災

name: {en: Business & Economy, zh: 商业与经济, fa: کسب‌وکار و اقتصاد}
curlie: [Business]
keywords:
  en: >-
    business, company, corporate, corporation, enterprise, ceo, industry, revenue, commerce,
    firm, executive, profit, businesses, companies, consulting, b2b, merger, acquisition,
    subsidiary, market share, chamber of commerce, entrepreneur, economic, small business, sme,
    franchise, supplier, competitive, conglomerate, multinational, turnover, chief executive,
    quarterly, earnings, takeover, joint venture, headquartered, stakeholders, commercial,
    outsourcing, profitability, businessman, holdings, forbes, bloomberg, layoffs, antitrust,
    sector, solutions, our clients, our customers, customer service, professional services,
    family owned, family-owned, years of experience, leading provider, request a quote,
    free quote, case studies, testimonials, shareholders, retailer, translation services,
    printing services, analysts, profits, quarterly profit, net profit, net income, sales rose,
    sales fell, annual sales, full-year, first quarter, second quarter, third quarter,
    fourth quarter, billion, bn, company's, firm's, stake, buyout, creditors, insolvency,
    job cuts, oil prices, regulators, we specialize, we specialise, specializing, specialising,
    specialists, we provide, we offer, tailored, bespoke, cost-effective, our services,
    our products, our company, our team, established in, our mission, industry-leading,
    full-service, one-stop, quarter's, acquire, bankruptcy, rivals, forecast, outlook
  zh: >-
    企业, 公司, 商业, 经济, 集团, 产业, 行业, 经营, 董事长, 总裁, 总经理, 企业家, 商会, 并购, 收购, 营收, 利润, 市场份额, 民营企业, 国有企业, 国企,
    中小企业, 跨国公司, 子公司, 合资, 商务, 招商, 财经, 竞争力, 销售额, 业务, 重组, 股权, 国资委, 工商, 加盟, 连锁, 供应商, 商机, 营业额, 产值, 商界,
    反垄断, 董事会, 执行长, 厂商, 营运, 商家, 首席执行官, 民企, 央企, 兼并, 破产, 盈利, 亏损, 竞争对手, 客户, 宏观, GDP, CPI, 消费, 财政部,
    世贸, 投资额, 垄断, 亿元, 亿美元, 董事, 总部, 销售, 成本, 采购, 市场需求, 民营, 国有, 私营, 倒闭, 季度, 增长率, 增幅, 总额, 补贴, 财政, 商人,
    生意, 服务业, 招标, 巨头, 台商, 营运长, 财务长, 主计总处, 接单, 展店, 并购案, 财报, 毛利率, 鸿海, 郭台铭, 李嘉诚,
    执行官, 掌门人, 实业家, 事业部, 独资, 外企, 购并, 占有率, 价格战, 毛利, 赢利, 财年, 主业, 主营, 经销, 分销,
    渠道商, 洽谈, 客商, 展商, 外销, 内销, 保税, 放缓, 疲软, 滞胀, 萧条, 拉动, 零售额, 附加值, 民营化, 私有化,
    市场化, 全球化, 王健林, 柳传志, 董明珠, 任正非
  fa: >-
    کسب‌وکار, اقتصادی, اقتصاد, تجارت, تجاری, بازرگانی, مدیرعامل, بنگاه, بخش خصوصی, اتاق بازرگانی,
    شرکت‌ها, هلدینگ, فعالان اقتصادی, اصناف, صنف, خصوصی‌سازی, تعاونی, سودآوری, درآمد, بازار,
    کارآفرین, صمت, هیئت مدیره, سرمایه‌گذاری, تولیدکنندگان, بنگاه‌های, رقابت‌پذیری, ادغام,
    ثبت شرکت, فرانچایز, سهم بازار, واحدهای تولیدی, صنفی, تاجر, بازرگانان, کسب‌وکارها, تعاون,
    میلیارد تومان, هزار میلیارد, میلیون دلار, میلیارد دلار, میلیارد ریال, ریال, تومان, قیمت,
    قیمت‌ها, نرخ, ارزان, کاهش قیمت, عرضه, تقاضا, کالا, مصرف‌کننده, مصرف‌کنندگان, تولیدکننده,
    واردکننده, بنگاه‌ها, رونق, وزارت صنعت, سازمان برنامه, سرمایه‌گذار, سرمایه‌گذاران, تعزیرات,
    بازارهای, مناقصه, قرارداد, درصدی, مبادلات, گرانفروشی, جنگ تجاری, سرمایه‌گذاری خارجی, اتحادیه
  de: >-
    unternehmen, wirtschaft, firma, konzern, umsatz, geschäftsführung, mittelstand, unternehmer,
    branche, übernahme, fusion, ihk, handelskammer, gewerbe, dienstleister, marktanteil,
    tochtergesellschaft, vorstandschef, geschäftsjahr, kmu, wirtschaftsförderung, firmen,
    franchise, wettbewerbsfähigkeit, geschäftskunden, Konzerne, Konzernchef, Umsätze, Gewinn,
    Verlust, Quartal, Vorjahr, Vorstand, Aufsichtsrat, Geschäftsführer, Insolvenz, Pleite,
    Gläubiger, Sanierung, Stellenabbau, Standort, Tochterfirma, Eigentümer, Anteile, Beteiligung,
    Investor, Investitionen, Milliarden Euro, Millionen Euro, Milliarden Dollar, Wachstum,
    Volkswirte, Wifo, Teuerung, Preise, Nachfrage, Absatz, Aufträge, Handel, Handelskette,
    Händler, Marktführer, Wettbewerb, Konkurrenz, Kartellamt, Betriebe, Wirtschaftskammer,
    Dienstleistungen, Lieferanten, Familienunternehmen, Meisterbetrieb, Fachbetrieb, Referenzen,
    Unsere Leistungen, Unsere Kunden, Beratung, Agentur, Firmenchef, Jahresgewinn, Ebit, Konkurrenten,
    Wettbewerbsbehörde, Industriellenvereinigung
  fr: >-
    entreprise, entreprises, affaires, chiffre d'affaires, pme, pdg, filiale, économique, dirigeant,
    chambre de commerce, rachat, fusion, patronat, franchise, secteur
  es: >-
    empresa, empresas, negocios, empresarial, empresario, pymes, facturación, filial,
    cámara de comercio, corporativo, fusión, franquicia, compañía, consejero delegado, sector
  pt: >-
    empresa, empresas, negócios, empresarial, empresário, faturamento, subsidiária, corporativo, fusão,
    franquia, sebrae, companhia, setor, lucro, associação comercial
  ru: >-
    бизнес, компания, предприятие, выручка, предприниматель, корпорация, холдинг, прибыль, слияние,
    гендиректор, отрасль, франшиза, коммерческий, малый бизнес, компании
  ar: >-
    أعمال, شركة, الشركات, رجال الأعمال, غرفة التجارة, الرئيس التنفيذي, إيرادات, أرباح, استحواذ,
    القطاع الخاص, تجاري, اقتصادي, اندماج, مؤسسات, الاقتصادية
  ja: >-
    企業, ビジネス, 経営, 売上高, 中小企業, 商工会議所, 買収, 子会社, 社長, 業界, 事業,
    法人, 合併, 業績, フランチャイズ
children:
  management:
    name: {en: Management & Consulting, zh: 管理与咨询, fa: مدیریت و مشاوره}
    keywords:
      en: >-
        management consulting, consulting, consultancy, consultants, project management,
        strategic planning, change management, business strategy, organizational,
        executive coaching, mba, six sigma, kpi, governance, operational excellence,
        business process, risk management, quality management, iso 9001, pmp, mckinsey, deloitte,
        accenture, bcg, stakeholder, productivity, benchmarking, balanced scorecard, managers,
        management, decision-making, teamwork, team building, facilitation,
        business transformation, restructuring, succession planning, corporate culture,
        performance improvement, best practices, competitive advantage, business model, okr,
        kaizen, drucker, harvard business, c-suite, coo, boardroom, interim management,
        due diligence, knowledge management, business continuity, process improvement, procurement,
        leadership development, organisational, strategy, swot, business coaching
      zh: >-
        企业管理, 管理咨询, 管理者, 领导力, 执行力, 战略管理, 项目管理, 企业文化, 经理人, 职业经理人,
        高管, 绩效, 绩效管理, 组织架构, 流程再造, 精益, 六西格玛, 质量管理, 风险管理, 公司治理, 内部控制,
        商业模式, 核心竞争力, 团队建设, 咨询公司, 麦肯锡, 德鲁克, 工商管理, 管理学, 激励机制, 战略规划,
        经营管理, 管理层, 管理模式, 管理体系, 内训, 企业培训, 总裁班, 标杆, 目标管理, 成本控制, 中层,
        转型, 多元化, 家族企业, 接班人, 韦尔奇, 张瑞敏, 稻盛和夫, 顾问公司, 专案管理, 企管
      fa: >-
        مشاوره مدیریت, مدیریت پروژه, مدیریت استراتژیک, رهبری سازمانی, بهره‌وری, فرهنگ سازمانی,
        مدیریت کیفیت, ایزو, تعالی سازمانی, ارزیابی عملکرد, مدیریت ریسک, مدیریت دانش, کوچینگ,
        کنترل پروژه, مدل کسب‌وکار, حاکمیت شرکتی, تصمیم‌گیری, تیم‌سازی, ساختار سازمانی,
        مزیت رقابتی, مدیریت تغییر, عارضه‌یابی, فرایندها, ذی‌نفعان, مدیریت اجرایی, مدیریتی,
        برنامه‌ریزی استراتژیک, کایزن, دراکر, مشاوره کسب‌وکار, رفتار سازمانی, اثربخشی, ممیزی,
        برون‌سپاری
      de: >-
        unternehmensberatung, management, projektmanagement, führungskräfte, unternehmensführung,
        qualitätsmanagement, organisationsentwicklung, strategieberatung, prozessoptimierung, controlling,
        unternehmensberater, risikomanagement, geschäftsprozesse, unternehmenskultur, consulting, führung,
        coaching, geschäftsmodell, unternehmensnachfolge, restrukturierung, managementberatung,
        teamentwicklung, zertifizierung, betriebswirtschaft
      fr: >-
        management, cabinet de conseil, gestion de projet, leadership, dirigeants, conduite du changement,
        gouvernance, stratégie d'entreprise, managers, consultant, pilotage, démarche qualité
      es: >-
        consultoría, gestión empresarial, liderazgo, gestión de proyectos, directivos,
        planificación estratégica, gerencia, productividad, consultores, organizacional, mejora continua,
        gestión de calidad
      pt: >-
        consultoria, gestão empresarial, liderança, gestão de projetos, gestores, planejamento estratégico,
        governança, produtividade, consultores, organizacional, melhoria contínua, gestão da qualidade
      ru: >-
        менеджмент, консалтинг, управление проектами, лидерство, бизнес-процессы, стратегия, топ-менеджер,
        управленческий, корпоративная культура, бережливое, консалтинговая, руководителей
      ar: >-
        إدارة الأعمال, استشارات إدارية, إدارة المشاريع, التخطيط الاستراتيجي, الحوكمة, إدارة الجودة,
        القيادة الإدارية, الإنتاجية, إدارة المخاطر, التميز المؤسسي, المديرين, الأداء المؤسسي
      ja: >-
        マネジメント, コンサルティング, 経営戦略, リーダーシップ, 経営者, 業務改善, プロジェクト管理,
        組織開発, コンサルタント, ガバナンス, 生産性, 事業承継
  marketing:
    name: {en: Marketing & Advertising, zh: 营销与广告, fa: بازاریابی و تبلیغات}
    keywords:
      en: >-
        marketing, branding, advertising agency, digital marketing, public relations, seo, ppc,
        copywriting, lead generation, market research, brand strategy, content marketing,
        email marketing, social media marketing, marketers, advertisers, ad campaign,
        conversion rate, adwords, google ads, influencer, affiliate marketing, direct mail,
        direct marketing, telemarketing, media buying, programmatic, billboard, signage,
        promotional products, trade show, sales funnel, salespeople, sales training, crm,
        hubspot, customer loyalty, customer experience, brand awareness, target audience, roi,
        cmo, creative agency, pr agency, focus groups, consumer insights, segmentation,
        positioning, rebranding, nielsen, ogilvy, wpp, omnicom, adweek, impressions,
        click-through, retargeting, inbound, campaigns, copywriter, sponsorship, merchandising,
        marketing agency, publicity, mlm
      zh: >-
        营销, 市场营销, 广告公司, 品牌, 公关, 网络营销, 营销策划, 品牌策划, 广告主, 广告投放, 文案, 市场调研, 市场调查, 促销, 渠道, 经销商, 销售技巧,
        推销, 直销, 客户关系, 转化率, 获客, 引流, 私域, 带货, 种草, 新媒体运营, 内容营销, 精准营销, 整合营销, 品牌形象, 品牌价值, 目标客户, 消费者,
        忠诚度, 口碑, 代言, 赞助, 户外广告, 广告牌, 传媒, 分众, 奥美, 蓝色光标, 竞价, 软文, 会展, 创意, 广告业, 行销, 数位行销, 广告代理, 业配,
        公关公司, 市场推广
      fa: >-
        بازاریابی, تبلیغات, برندینگ, برندسازی, دیجیتال مارکتینگ, مارکتینگ, آژانس تبلیغاتی,
        تبلیغاتی, تولید محتوا, سئو, تحقیقات بازار, بیلبورد, بازاریاب, نرخ تبدیل, مشتری‌مداری,
        جذب مشتری, افزایش فروش, قیف فروش, کپی‌رایتینگ, اینفلوئنسر, برند, هدایای تبلیغاتی,
        تبلیغات محیطی, گوگل ادز, رپورتاژ, یکتانت, تپسل, وفاداری مشتری, بازار هدف, تیزر,
        پیامک تبلیغاتی, رفتار مصرف‌کننده, کانون تبلیغاتی, غرفه‌سازی, فروشندگی, هویت برند
      de: >-
        marketing, werbeagentur, werbung, marktforschung, öffentlichkeitsarbeit, markenführung,
        onlinemarketing, vertrieb, kampagne, zielgruppe, werbetechnik, werbeartikel, pr-agentur,
        kundenbindung, mediaplanung, direktmarketing, texter, außenwerbung, neukundengewinnung,
        markenstrategie, werbemittel, messebau, kommunikationsagentur, reichweite
      fr: >-
        marketing, agence de communication, publicitaire, étude de marché, relations presse, annonceurs,
        webmarketing, notoriété, fidélisation, prospection, stratégie de marque, objets publicitaires
      es: >-
        marketing, mercadotecnia, agencia de publicidad, publicitaria, relaciones públicas,
        estudio de mercado, anunciantes, fidelización, mercadeo, branding, ventas, posicionamiento
      pt: >-
        marketing, agência de publicidade, propaganda, assessoria de imprensa, pesquisa de mercado,
        anunciantes, fidelização, publicitário, branding, vendas, brindes, tráfego pago
      ru: >-
        маркетинг, рекламное агентство, брендинг, продвижение, маркетолог, пиар, таргетинг, конверсия,
        копирайтинг, наружная реклама, рекламодатель, лидогенерация
      ar: >-
        تسويق, التسويق, وكالة إعلانات, العلامة التجارية, العلاقات العامة, حملة إعلانية, دعاية, أبحاث السوق,
        التسويق الرقمي, ترويج, مبيعات, تسويقية
      ja: >-
        マーケティング, 広告代理店, ブランディング, 集客, 販促, 市場調査, 広報, プロモーション,
        コンバージョン, 広告主, 宣伝, 顧客獲得
  startups:
    name: {en: Startups, zh: 创业, fa: استارتاپ و کارآفرینی}
    keywords:
      en: >-
        startup, startups, entrepreneur, entrepreneurship, venture capital, founder, co-founder,
        founders, seed funding, seed round, funding round, angel investor, accelerator, incubator,
        y combinator, techstars, techcrunch, crunchbase, unicorn, valuation, pitch deck,
        bootstrapped, crowdfunding, kickstarter, early-stage, pre-seed, vc, ventures, sequoia,
        andreessen, term sheet, cap table, product-market fit, scale-up, scaleup, business plan,
        entrepreneurs, entrepreneurial, small business, solopreneur, side hustle, demo day,
        portfolio companies, innovation hub, spin-off, disruptive, burn rate, growth hacking,
        lean startup, venture-backed, self-employed, business idea, home business, sba, hackathon,
        mentorship, fintech, saas
      zh: >-
        创业, 创业者, 创业公司, 初创, 创始人, 联合创始人, 融资, 风险投资, 风投, 创投, 天使投资,
        天使轮, 种子轮, a轮, b轮, 领投, 跟投, 估值, 独角兽, 孵化器, 加速器, 众创空间, 众筹,
        路演, 商业计划书, 投资人, 红杉, 经纬, 真格, 创新工场, 36氪, 创业邦, 双创, 创客,
        创业项目, 创业团队, 合伙人, 白手起家, 自主创业, 创业园, 小微企业, 股权融资, 赛道, 商业模式,
        联合办公, 创新创业, 创业大赛, 小本创业, 孵化, 烧钱, 新创, 募资, 育成中心, 创办人, 创业家,
        初创企业
      fa: >-
        استارتاپ, استارت‌آپ, کارآفرینی, کارآفرین, دانش‌بنیان, شتاب‌دهنده, سرمایه‌گذاری خطرپذیر, جسورانه,
        نوپا, بنیان‌گذار, هم‌بنیان‌گذار, مرکز رشد, پارک علم و فناوری, زیست‌بوم نوآوری, نوآوری, جذب سرمایه,
        تامین مالی جمعی, فضای کار اشتراکی, طرح توجیهی, بیزینس پلن, تجاری‌سازی, فناور, صندوق نوآوری,
        کارخانه نوآوری, استارتاپی, استارتاپ‌ها, کارآفرینان, یونیکورن, ارزش‌گذاری, منتور, ایده‌پردازی,
        خوداشتغالی, مشاغل خانگی, اینوتکس, سرآوا, فین‌تک
      de: >-
        startup, start-up, gründer, existenzgründung, gründung, risikokapital, wagniskapital,
        finanzierungsrunde, businessplan, gründerin, inkubator, gründerzentrum, geschäftsidee,
        selbstständigkeit, crowdfunding, unternehmertum, coworking, jungunternehmer, mitgründer,
        gründerszene, existenzgründer, startups, accelerator, investoren
      fr: >-
        start-up, entrepreneur, entrepreneuriat, levée de fonds, incubateur, capital-risque,
        création d'entreprise, cofondateur, licorne, financement participatif, auto-entrepreneur,
        pépinière d'entreprises
      es: >-
        emprendedor, emprendimiento, emprendedores, capital riesgo, incubadora, aceleradora,
        ronda de financiación, cofundador, plan de negocio, emprender, startup, coworking
      pt: >-
        empreendedor, empreendedorismo, empreendedores, capital de risco, incubadora, aceleradora,
        investidor-anjo, cofundador, plano de negócios, empreender, startup, aporte
      ru: >-
        стартап, венчурный, предпринимательство, акселератор, бизнес-план, инкубатор, сооснователь,
        бизнес-ангел, краудфандинг, сколково, стартапы, раунд инвестиций
      ar: >-
        ريادة الأعمال, شركة ناشئة, الشركات الناشئة, رواد الأعمال, حاضنة, مسرعة, رأس المال الجريء,
        جولة تمويل, دراسة جدوى, التمويل الجماعي, المشاريع الصغيرة, رائد أعمال
      ja: >-
        スタートアップ, 起業, ベンチャー, 資金調達, 起業家, 創業者, ベンチャーキャピタル,
        クラウドファンディング, 事業計画, ユニコーン, コワーキング, 独立開業
  trade:
    name: {en: Trade, zh: 贸易, fa: تجارت و بازرگانی}
    keywords:
      en: >-
        export, import, exports, imports, tariff, tariffs, wto, free trade, trade agreement,
        exporter, importer, customs, international trade, foreign trade, trade deficit,
        trade surplus, trade war, anti-dumping, wholesale, wholesaler, distributor,
        trading company, sourcing, suppliers, incoterms, fob, letter of credit, nafta, usmca,
        trade mission, trade fair, commodities, bilateral trade, protectionism, quotas,
        exporters, importers, trade talks, trading partner, hs code, certificate of origin, moq,
        oem, alibaba, b2b marketplace, trade finance, trade barriers, market access,
        cross-border, embargo, mercosur, rcep, trade policy, retailers, retail sales,
        distributors, exporting, trade association
      zh: >-
        贸易, 出口, 进口, 进出口, 外贸, 关税, 海关, 商务部, 世贸组织, 自贸区, 自由贸易, 反倾销,
        顺差, 逆差, 贸易战, 贸易摩擦, 贸易壁垒, 国际贸易, 对外贸易, 经贸, 广交会, 进博会,
        跨境电商, 报关, 通关, 保税区, 出口退税, 信用证, 配额, 外商, 外资, 批发, 采购商, 供应商,
        货源, 代理商, 商贸, 贸易额, 加工贸易, 口岸, 原产地, 检验检疫, 贸促会, 一带一路, 双边贸易,
        入世, 倾销, 反补贴, 出口商, 进口商, 义乌, 展销会, 零售业, 招商引资, 洽谈会, 贸协,
        贸发局, 出超, 转口
      fa: >-
        صادرات, واردات, گمرک, تجارت خارجی, بازرگانی, تعرفه, ترخیص, صادرکنندگان, واردکنندگان, صادراتی,
        وارداتی, تراز تجاری, غیرنفتی, توسعه تجارت, اتاق بازرگانی, کارت بازرگانی, ثبت سفارش, منطقه آزاد,
        مناطق آزاد, تجارت جهانی, تجارت آزاد, مبادلات تجاری, حجم تجارت, عمده‌فروشی, بازارچه مرزی,
        رایزن بازرگانی, تهاتر, گمرکی, تجار, اوراسیا, حقوق ورودی, قاچاق کالا, اعتبار اسنادی, هیئت تجاری,
        تعهد ارزی, بازرگانان, کالاهای, نمایشگاه بین‌المللی
      de: >-
        export, import, außenhandel, zölle, zoll, freihandel, großhandel, handelsabkommen, exporte, importe,
        welthandel, handelsbilanz, ausfuhr, einfuhr, handelspartner, strafzölle, exporteur, importeur,
        handelsstreit, außenwirtschaft, großhändler, einzelhandel, fachmesse, handelskrieg
      fr: >-
        exportation, importation, commerce extérieur, douane, libre-échange, droits de douane, grossiste,
        omc, exportateur, balance commerciale, négoce, exportations
      es: >-
        exportación, importación, comercio exterior, aranceles, aduana, libre comercio, mayorista,
        exportaciones, importaciones, balanza comercial, exportadores, omc
      pt: >-
        exportação, importação, comércio exterior, alfândega, livre comércio, atacado, exportações,
        importações, balança comercial, exportadores, mercosul, aduaneiro
      ru: >-
        экспорт, импорт, таможня, пошлины, внешняя торговля, вто, оптом, товарооборот, экспортер, вэд,
        торговля, поставки
      ar: >-
        تصدير, استيراد, الصادرات, الواردات, الجمارك, التجارة الخارجية, رسوم جمركية, التجارة الحرة,
        التبادل التجاري, الميزان التجاري, بالجملة, المصدرين
      ja: >-
        貿易, 輸出, 輸入, 関税, 税関, 商社, 卸売, 自由貿易, 通関, 貿易収支, ジェトロ, 輸出入
  economy:
    name: {en: Economy, zh: 宏观经济, fa: اقتصاد کلان}
    curlie: [Business, News, Society]
    keywords:
      en: >-
        economy, gdp, inflation, recession, economic growth, economist, economists,
        unemployment rate, interest rates, central bank, federal reserve, monetary policy,
        fiscal policy, imf, world bank, oecd, ecb, consumer prices, cpi, deflation, stimulus,
        budget deficit, national debt, austerity, macroeconomic, economics, consumer spending,
        consumer confidence, labor market, wage growth, jobs report, payrolls, pmi, slowdown,
        downturn, economic recovery, economic outlook, rate hike, rate cut, quantitative easing,
        exchange rate, devaluation, eurozone, emerging markets, cost of living, subsidies,
        privatization, productivity, industrial output, financial crisis, bailout, stagflation,
        gross domestic, per capita, basis points, treasury, bank of england, davos, g20,
        economic development, foreign investment, public debt, current account, economies,
        keynesian, fiscal, jobless
      zh: >-
        经济, 宏观经济, 经济增长, 国内生产总值, 生产总值, 通胀, 通货膨胀, 通缩, 宏观调控, 货币政策, 财政政策, 央行, 美联储, 加息, 降息, 降准, 统计局,
        发改委, 经济学家, 增速, 同比, 环比, 物价, 消费价格, 内需, 固定资产投资, 失业率, 衰退, 复苏, 经济危机, 金融危机, 赤字, 财政收入, 汇率, 人民币,
        升值, 贬值, 外汇储备, 流动性, 国民经济, 市场经济, 经济发展, 产业结构, 供给侧, 产能过剩, 居民收入, 世界银行, 货币基金组织, 经济体, 景气, 过热,
        实体经济, 经济运行, 涨价, 下行, 区域经济, 经济体制, 改革开放, 营商环境, 工业增加值, 零售总额, 通膨, 联准会, 经济成长, 主计处, 升息, 经济部
      fa: >-
        اقتصاد, تورم, رشد اقتصادی, نقدینگی, رکود, تولید ناخالص, بانک مرکزی, نرخ ارز, یارانه, بودجه,
        کسری بودجه, نرخ بیکاری, اقتصاددان, سیاست پولی, وزیر اقتصاد, مرکز آمار, گرانی, معیشت, قدرت خرید,
        هدفمندی, اقتصاد مقاومتی, اقتصادی, برنامه و بودجه, صندوق بین‌المللی پول, بانک جهانی, پایه پولی,
        نرخ بهره, تنظیم بازار, کالاهای اساسی, افزایش قیمت, قیمت‌گذاری, ارز ترجیحی, دلار, ارزی, تورمی,
        یارانه‌ها, کالابرگ, دهک, درآمدهای نفتی, توسعه اقتصادی, اصل ۴۴, فدرال رزرو, شاخص قیمت, سرانه,
        اشتغال‌زایی, رونق تولید, صندوق توسعه ملی, گران‌فروشی
      de: >-
        konjunktur, inflation, wirtschaftswachstum, bruttoinlandsprodukt, rezession, volkswirtschaft, ezb,
        leitzins, geldpolitik, ökonomen, arbeitslosenquote, verbraucherpreise, wirtschaftspolitik,
        bundesbank, ifo, staatsverschuldung, aufschwung, wirtschaftskrise, kaufkraft, weltwirtschaft,
        inflationsrate, iwf, notenbank, wirtschaftsleistung, eurozone
      fr: >-
        économie, croissance, inflation, pib, récession, conjoncture, banque centrale, pouvoir d'achat,
        insee, déficit, économiste, dette publique, fmi
      es: >-
        economía, inflación, pib, recesión, crecimiento económico, banco central, ipc, déficit, economista,
        deuda pública, fmi, política monetaria, desempleo
      pt: >-
        economia, inflação, pib, recessão, crescimento econômico, banco central, selic, ipca, economista,
        dívida pública, fmi, copom, desemprego
      ru: >-
        экономика, инфляция, ввп, рецессия, центробанк, ключевая ставка, росстат, дефицит бюджета,
        экономист, мвф, минэкономразвития, госдолг, экономики
      ar: >-
        الاقتصاد, التضخم, الناتج المحلي, ركود, النمو الاقتصادي, البنك المركزي, صندوق النقد, عجز الموازنة,
        البطالة, سعر الفائدة, الدين العام, اقتصاد
      ja: >-
        経済, 景気, インフレ, 物価, 日銀, 金融政策, 国内総生産, デフレ, 円安, 経済成長, 利上げ,
        失業率, 景気後退
  logistics:
    name: {en: Logistics, zh: 物流, fa: لجستیک و باربری}
    keywords:
      en: >-
        logistics, freight, supply chain, warehousing, freight forwarding, cargo, courier,
        haulage, trucking, warehouse, 3pl, fulfillment, forwarder, shipment, pallet, intermodal,
        ltl, truckload, air freight, ocean freight, sea freight, customs clearance,
        customs broker, bill of lading, maersk, dhl, fedex, cosco, teu, seaport,
        container terminal, shippers, carriers, consignment, last mile, cold chain,
        distribution center, inventory management, cross-docking, dispatch, movers, removals,
        relocation, moving company, self storage, parcel, express delivery, shipping line,
        bulk carrier, chartering, stevedoring, drayage, fleet management, wms, forklift,
        material handling, reefer, freight rates, transshipment, postal service, flatbed
      zh: >-
        物流, 快递, 货运, 仓储, 供应链, 货代, 配送, 运输, 海运, 空运, 集装箱, 港口, 码头, 航运, 吞吐量, 运费, 运价, 整车运输, 零担, 专线, 托运,
        冷链, 仓库, 分拣, 快件, 速递, 顺丰, 圆通, 中通, 申通, 韵达, 菜鸟, 德邦, 中远, 马士基, 联邦快递, 邮政, 报关, 清关, 提单, 装卸, 搬运,
        托盘, 叉车, 物流园, 第三方物流, 多式联运, 班列, 班轮, 散货, 货物, 承运人, 货主, 海外仓, 快递员, 运力, 货柜, 宅配, 长荣海运, 货柜船, 仓配
      fa: >-
        لجستیک, باربری, حمل بار, حمل‌ونقل, ترانزیت, کانتینر, انبارداری, زنجیره تامین, کشتیرانی,
        بنادر, تخلیه و بارگیری, بارنامه, فورواردر, ترخیص کالا, محموله, اتوبار, اسباب‌کشی, تیپاکس,
        مرسوله, مرسولات, شرکت پست, کرایه حمل, حمل دریایی, حمل هوایی, کریدور, بندر شهید رجایی,
        چابهار, دریانوردی, سردخانه, پالت, بارگیری, ناوگان, پایانه, ترابری, کالابر, حمل کالا,
        راهداری
      de: >-
        logistik, spedition, fracht, lieferkette, lagerung, transporte, kurierdienst, umzüge, güterverkehr,
        luftfracht, seefracht, container, lagerlogistik, reederei, paketdienst, stückgut, zollabwicklung,
        kommissionierung, paletten, umzugsunternehmen, frachtführer, kontraktlogistik, schwertransport,
        fuhrpark
      fr: >-
        logistique, fret, transitaire, entreposage, transporteur, chaîne d'approvisionnement, déménagement,
        conteneur, marchandises, entrepôt, affrètement, messagerie
      es: >-
        logística, flete, almacenaje, transporte de carga, cadena de suministro, mudanzas, contenedores,
        mercancías, paquetería, transitario, naviera, mensajería
      pt: >-
        logística, transportadora, armazenagem, cargas, cadeia de suprimentos, contêiner, mercadorias,
        transporte rodoviário, cabotagem, despachante, armazém, fretes
      ru: >-
        логистика, грузоперевозки, склад, груз, экспедирование, контейнер, перевозки, курьерская, фрахт,
        грузов, транспортная компания, грузооборот
      ar: >-
        لوجستية, الشحن, الخدمات اللوجستية, سلسلة التوريد, حاويات, ميناء, تخزين, نقل البضائع, تخليص جمركي,
        مستودعات, نقل عفش, الموانئ
      ja: >-
        物流, 運送, 倉庫, 貨物, ロジスティクス, 宅配便, 海運, コンテナ, サプライチェーン, 引越し,
        輸送, フォワーダー
  services:
    name: {en: Business services, zh: 商务服务, fa: خدمات کسب‌وکار}
    curlie: [Business]
    keywords:
      en: >-
        business services, outsourcing, call center, contact center, bpo, facilities management,
        facility services, security guards, translation services, interpreting, office supplies,
        answering service, virtual assistant, document management, shredding, records storage,
        uniform rental, transcription, back office, company formation, registered agent,
        inspection and certification, private investigator, localization, coworking, mailroom
      zh: >-
        商务服务, 服务外包, 呼叫中心, 翻译公司, 保安公司, 办公用品, 公司注册, 工商注册, 代办, 企业服务,
        认证咨询, 商标注册, 资质代办, 档案管理, 同声传译, 安保服务
      fa: >-
        خدمات اداری, برون سپاری, مرکز تماس, دارالترجمه, ثبت شرکت, ثبت برند, لوازم اداری,
        ترجمه رسمی, گواهینامه ایزو, حراست, دفتر کار اشتراکی
      de: >-
        Outsourcing, Callcenter, Übersetzungsbüro, Sicherheitsdienst, Bürobedarf,
        Facility Management, Büroservice, Aktenvernichtung
      fr: >-
        externalisation, centre d'appels, agence de traduction, fournitures de bureau, gardiennage
      es: >-
        externalización, centro de llamadas, agencia de traducción, material de oficina
      pt: >-
        terceirização, central de atendimento, tradução juramentada, material de escritório
      ru: >-
        аутсорсинг, бюро переводов, охранное предприятие, регистрация ооо
      ar: >-
        خدمات الأعمال, مركز اتصال, ترجمة معتمدة, تأسيس الشركات
      ja: >-
        アウトソーシング, コールセンター, 翻訳会社, 警備, 代行

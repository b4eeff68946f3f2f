name: {en: Finance, zh: 金融理财, fa: امور مالی}
curlie: [Business]
keywords:
  en: >-
    finance, financial, investment, investor, bank, loan, assets, interest rate, fund, money,
    financing, financial services, wealth, debt, equity, securities, portfolio, savings, tax,
    insurance, mortgage, liquidity, dividend, wall street, fintech, lender, financial advisor,
    financial institution, cash flow, fca, finra, fiduciary, deposit, payments, currency,
    monetary, financial markets, balance sheet, financial planning, liabilities, creditor,
    asset management, cfo, income, shares, treasuries, yields, interest rates, federal reserve, central bank,
    greenspan, dollar fell, euro, yen, goldman, per share
  zh: >-
    金融, 理财, 投资, 资金, 银行, 证券, 基金, 保险, 贷款, 利率, 资产, 融资, 收益, 财务, 财经, 金融机构, 金融市场, 资本, 债务, 信贷, 货币, 财富,
    投资者, 金融服务, 金融监管, 流动性, 收益率, 信托, 利息, 负债, 现金流, 金融业, 风控, 资产管理, 华尔街, 银保监会, 金管会, 金控, 金管局, 外汇, 债券,
    支付, 金融科技, 担保, 本金, 租赁, 评级, 金融产品, 股指, 深指, 上涨, 下跌, 走势, 盘中, 尾盘, 多头, 空头, 主力, 庄家, 机构投资者, 持仓, 股权,
    股份, 股本, 估值, 派息, 汇率, 人民币, 升值, 贬值, 央行, 美联储, 加息, 降息, 降准, 货币政策, 资本市场, 季报, 黄金, 外资, 法人, 成交, 交易所,
    交易日, 指数, 波动, 美元, 欧元, 英镑, 日元, 港元, 基点, 杠杆, 份额, 募集, 分析师, 现金, 泡沫, 获利, 增值, 上市, 三大法人, 投信, 自营商, 权值股,
    类股, 股利, 每股盈余, 月增, 年增, 上柜, 柜买, 联准会, 升息, 通膨, 道琼, 那斯达克, 费半, 港交所, 新台币, 北向资金, 龙虎榜, 净流入,
    买入, 卖出, 买进, 抛售, 加仓, 减仓, 止损, 套牢, 抄底, 短线, 中线, 长线, 波段, 点位, 盘面, 后市, 早盘, 高开,
    低开, 开盘价, 走强, 走高, 走低, 上扬, 回落, 振荡, 暴涨, 暴跌, 大跌, 重挫, 跌破, 涨跌, 放量, 缩量, 换手率,
    主力资金, 炒股, 该股, 沪市, 深市, 权重股, 龙头股, 概念股, 万股, 股息, 配股, 配售, 招股, 解禁, 退市, 大股东,
    中报, 净利, 溢价, 折价, 回购, 增资, 注资, 入股, 对冲, 套利, 避险, 头寸, 交割, 交易员, 远期, 汇市, 汇价, 汇兑,
    外币, 港币, 日圆, 澳元, 币值, 非农, 贴现, 借贷, 借款人, 放贷, 本息, 偿付, 违约, 坏账, 高利贷, 公债, 外债,
    保本, 回报率, 保证金, 托管, 人寿, 高盛, 摩根, 美林, 瑞银, 穆迪, 标普, 雷曼, 巴菲特, 索罗斯, 道指
  fa: >-
    مالی, سرمایه‌گذاری, سرمایه, بانک, بورس, بیمه, وام, سود, تسهیلات, دارایی, اعتباری, تامین مالی,
    نقدینگی, بدهی, پولی, سهام, اوراق, مالیات, سپرده, ارز, بازار سرمایه, بازارهای مالی,
    سرمایه‌گذاران, بازدهی, نرخ سود, پس‌انداز, خدمات مالی, فین‌تک, میلیارد ریال, صورت‌های مالی,
    لیزینگ, صرافی, تسویه, مطالبات, ترازنامه, اعتبارسنجی, بانکی, وثیقه, نهادهای مالی, بانک‌های,
    نرخ ارز, ارزی, دلار, یورو, سکه, طلا, صرافی‌ها, نماد, صندوق, نقدی, پرداخت, واریز, شاخص بورس,
    صندوق‌های سرمایه‌گذاری, سود سهام, نرخ دلار, سامانه نیما, مثقال, نرخ بهره, فدرال رزرو
  de: >-
    finanzen, geldanlage, bank, kredit, zinsen, vermögen, kapital, anleger, finanzierung,
    versicherung, rendite, finanzberatung, finanzdienstleistungen, wertpapiere, schulden, sparen,
    bafin, finanzmarkt, darlehen, steuern, fonds, liquidität, finanzberater, girokonto,
    altersvorsorge, Kursgewinne, Wall Street, Notenbank, Zentralbank, EZB, Fed, Leitzins,
    Staatsanleihen, Geldinstitut, Großbank, Raiffeisen, Kredite, Eigenkapital, Finanzaufsicht,
    Währung, Finanzmärkte, ATX, Dow, Kursverluste, Handelsschluss, Geldpolitik, Wechselkurs, Ratingagentur
  fr: >-
    finance, financier, banque, crédit, investissement, épargne, placement, taux d'intérêt,
    patrimoine financier, financement, dette, capitaux, fiscalité, actifs, rendement
  es: >-
    finanzas, financiero, banco, crédito, inversión, ahorro, préstamo, tasa de interés, financiación,
    deuda, activos, rentabilidad, inversores, dinero, financiera
  pt: >-
    finanças, financeiro, banco, crédito, investimento, poupança, empréstimo, juros, financiamento,
    dívida, ativos, rentabilidade, investidores, dinheiro, financeira
  ru: >-
    финансы, финансовый, банк, кредит, инвестиции, вклад, процентная ставка, активы, капитал,
    доходность, долг, финансирование, инвестор, деньги, сбережения
  ar: >-
    مالية, التمويل, بنك, استثمار, قرض, الفائدة, أصول, رأس المال, ديون, ائتمان, ادخار, المستثمرين,
    الخدمات المالية, سيولة, مصرف
  ja: >-
    金融, 投資, 銀行, 資産, 金利, 融資, 資金, ローン, 証券, 保険, 財務, 貯蓄, 利回り,
    金融機関, 金融庁
children:
  investing:
    name: {en: Investing & Markets, zh: 投资与股市, fa: سرمایه‌گذاری و بورس}
    keywords:
      en: >-
        stocks, stock market, investors, investing, nasdaq, dow jones, nyse, ftse, dax, nikkei,
        etf, mutual fund, hedge fund, bonds, dividend, equities, shareholders, share price,
        stock price, portfolio, brokerage, broker, trader, trading, forex, futures,
        options trading, commodities, bullish, bearish, bull market, bear market, volatility,
        ipo, earnings, eps, market cap, valuation, treasury yields, wall street, index fund,
        vanguard, fidelity, blackrock, schwab, goldman sachs, morgan stanley, buffett, berkshire,
        private equity, asset management, wealth management, asset allocation, fixed income,
        technical analysis, candlestick, day trading, short selling, selloff, price target,
        analysts, ticker, securities, stock exchange, derivatives, cfd, pips, metatrader,
        gold price, bullion, brent, reit, small-cap, large-cap, blue-chip, buyback, prospectus,
        fund manager, diversification, morningstar, investment, investments, outperform,
        premarket, quarterly results, investor relations, capital markets
      zh: >-
        股票, 股市, a股, 大盘, 沪指, 深成指, 上证, 创业板, 科创板, 涨停, 跌停, 个股, 板块, 股价, 股民, 散户, 券商, 证券, 证监会, 上市公司, 基金,
        公募, 私募, 基金经理, 净值, 债券, 国债, 期货, 期权, 外汇, 金价, 牛市, 熊市, 成交量, 成交额, 市盈率, 市值, 分红, 股东, 流通股, 非流通股,
        股改, 对价, 增持, 减持, 持股, 重仓, 仓位, 建仓, k线, 均线, 反弹, 回调, 震荡, 收盘, 开盘, 涨幅, 跌幅, 蓝筹, 新股, 申购, 赎回, 港股,
        美股, 恒生指数, 纳斯达克, 道琼斯, 上交所, 深交所, 权证, 年报, 净利润, 每股, 停牌, 复牌, 利好, 利空, 投资者, 行情, 两市, 增发, 沪深, 台股,
        加权指数, 买超, 卖超, 殖利率, 融券, 除息, 法说会, 恒指, 证交所
      fa: >-
        بورس, سهام, شاخص کل, بازار سرمایه, فرابورس, سهامداران, عرضه اولیه, کارگزاری, صف خرید, صف فروش,
        سهام عدالت, سازمان بورس, بورس کالا, اوراق بهادار, صندوق سرمایه‌گذاری, پرتفوی, سبدگردانی,
        تحلیل تکنیکال, بنیادی, فارکس, معامله‌گر, ترید, کدال, سجام, افزایش سرمایه, سود نقدی, مجمع عمومی,
        هم‌وزن, ارزش معاملات, معاملات, حجم مبنا, دامنه نوسان, اوراق مشارکت, صکوک, قیمت طلا, قیمت سکه, اونس,
        سکه امامی, نیم‌سکه, بهار آزادی, قیمت دلار, بازار ارز, آتی, بازدهی, وال‌استریت, بروکر, کندل,
        پذیره‌نویسی, تالار شیشه‌ای, بورسی, سرمایه‌گذاران, بازارگردان
      de: >-
        aktie, aktien, börse, dax, anleger, fonds, etf, dividende, anleihen, depot, wertpapiere, aktienkurs,
        aktionäre, kursziel, börsengang, rendite, trading, broker, devisen, goldpreis, vermögensverwaltung,
        aktienmarkt, analysten, zertifikate, chartanalyse, investoren, leitindex, quartalszahlen
      fr: >-
        bourse, cac 40, actionnaires, dividende, investisseurs, obligations, trading, boursier, opcvm,
        marchés financiers, capitalisation, pea, gestion d'actifs
      es: >-
        bolsa de valores, ibex, accionistas, dividendo, inversores, bonos, bursátil, cotización,
        fondos de inversión, renta variable, renta fija, trading, divisas
      pt: >-
        bolsa de valores, ibovespa, acionistas, dividendos, investidores, renda fixa, renda variável,
        tesouro direto, corretora, cotação, pregão, fundos de investimento, câmbio
      ru: >-
        биржа, облигации, дивиденды, инвесторы, брокер, котировки, трейдер, форекс, фондовый рынок,
        ценные бумаги, мосбиржа, акционеры, фьючерс
      ar: >-
        البورصة, الأسهم, تداول, سندات, المؤشر, المستثمرين, اكتتاب, فوركس, توزيعات الأرباح, سوق المال,
        أسعار الذهب, المساهمين, صناديق الاستثمار
      ja: >-
        株価, 株式, 日経平均, 投資信託, 配当, 銘柄, 為替, 証券, 東証, 債券, 投資家, 先物, 相場
  banking:
    name: {en: Banking, zh: 银行, fa: بانکداری}
    keywords:
      en: >-
        bank, banking, banks, credit union, checking account, savings account, online banking,
        mobile banking, atm, debit card, deposit, deposits, overdraft, wire transfer,
        direct deposit, routing number, fdic, ncua, apy, certificate of deposit, money market,
        business banking, commercial bank, retail banking, private banking, banker, bankers, iban,
        sepa, bill pay, jpmorgan, citibank, citigroup, wells fargo, hsbc, barclays, lloyds,
        natwest, santander, deutsche bank, ubs, building society, basel, teller, account holder,
        current account, kyc, anti-money laundering, neobank, equal housing, zelle, bank account
      zh: >-
        银行, 商业银行, 存款, 借记卡, 银行卡, 储蓄, 网银, 网上银行, 手机银行, 分行, 支行, 总行, 行长,
        网点, 转账, 取款, 开户, 账户, 利率, 利息, 活期, 信贷, 授信, 抵押, 不良贷款, 不良资产,
        银监会, 银联, 工商银行, 建设银行, 农业银行, 中国银行, 招商银行, 交通银行, 工行, 建行, 农行,
        中行, 招行, 浦发, 民生银行, 信用社, 农商行, 城商行, 银行业, 外资银行, 准备金, 资本充足率,
        持卡人, 透支, 票据, 自动取款机, 理财产品, 普惠金融, 汇丰, 花旗, 储户, 手续费, 定存, 提款机,
        金融卡, 行库
      fa: >-
        بانک, بانکی, بانکداری, بانک‌ها, سپرده, شعب, خودپرداز, کارت بانکی, همراه بانک, اینترنت بانک,
        بانک ملی, بانک ملت, بانک صادرات, بانک تجارت, بانک سپه, پاسارگاد, بانک مسکن, قرض‌الحسنه,
        سود بانکی, افتتاح حساب, حساب جاری, صیادی, چک برگشتی, شبا, ساتنا, ضمانت‌نامه, معوقات,
        موسسه اعتباری, نظام بانکی, شبکه بانکی, پول و اعتبار, سپرده‌گذاران, تراکنش, رمز پویا,
        کارمزد, نئوبانک, بانک مرکزی
      de: >-
        bank, sparkasse, volksbank, girokonto, onlinebanking, überweisung, tagesgeld, festgeld,
        raiffeisenbank, geldautomat, iban, commerzbank, banken, kontoführung, dispo, einlagen,
        bausparen, kreditinstitut, firmenkunden
      fr: >-
        banque, bancaire, compte courant, virement, prêt, livret, découvert, crédit agricole,
        bnp paribas, société générale, banques
      es: >-
        banco, bancario, cuenta corriente, cajero, banca, depósitos, bbva, caixabank,
        cuenta de ahorro, cooperativa de crédito
      pt: >-
        banco, bancário, conta corrente, itaú, bradesco, nubank, caixa econômica, internet banking,
        cooperativa de crédito, bancos
      ru: >-
        банк, банковский, вклад, сбербанк, втб, банкомат, дебетовая, расчетный счет, депозит
      ar: >-
        بنك, مصرف, البنوك, المصرفية, حساب جاري, ودائع, الصراف الآلي, تحويل الأموال, المصارف,
        مرابحة
      ja: >-
        銀行, 口座, 預金, 振込, 住宅ローン, 信用金庫, 定期預金, 支店, 送金, ネットバンキング
  insurance:
    name: {en: Insurance, zh: 保险, fa: بیمه}
    keywords:
      en: >-
        insurance, insurer, insurers, insured, policyholder, life insurance, auto insurance,
        car insurance, health insurance, homeowners insurance, home insurance, renters insurance,
        travel insurance, liability insurance, business insurance, insurance agency,
        insurance agent, insurance broker, insurance quote, insurance policy, premiums,
        deductible, underwriting, underwriter, actuary, actuarial, reinsurance, annuity,
        annuities, term life, whole life, beneficiary, claims adjuster, adjuster, indemnity,
        casualty, general liability, workers compensation, surety, umbrella insurance,
        disability insurance, long-term care, medicare supplement, medigap, copay, uninsured,
        flood insurance, critical illness, death benefit, geico, allstate, state farm, aig,
        allianz, axa, aviva, metlife, prudential, chubb, liberty mutual, lloyd's, insurtech,
        payout, insure, independent agent, commercial insurance
      zh: >-
        保险, 保险公司, 保费, 保单, 投保, 投保人, 被保险人, 理赔, 赔付, 寿险, 财险, 产险,
        车险, 交强险, 意外险, 健康险, 重疾险, 医疗险, 养老险, 年金, 分红险, 万能险, 责任险,
        险种, 保额, 承保, 核保, 退保, 续保, 免赔额, 受益人, 保险金, 保险业, 保监会, 险企,
        险资, 再保险, 精算, 保险代理, 保险经纪, 中国人寿, 中国平安, 人保, 太平洋保险, 泰康,
        新华保险, 友邦, 偿付能力, 出险, 定损, 保险合同, 保险责任, 保户, 人身险, 三者险, 给付,
        国泰人寿, 富邦人寿, 储蓄险, 强制险, 保障期
      fa: >-
        بیمه, بیمه‌نامه, بیمه‌گذار, بیمه‌گر, حق بیمه, شخص ثالث, بیمه بدنه, بیمه عمر, بیمه تکمیلی,
        بیمه مرکزی, بیمه ایران, بیمه آسیا, بیمه دانا, بیمه البرز, صنعت بیمه, بیمه‌ای,
        پرداخت خسارت, فرانشیز, اتکایی, بیمه مسئولیت, بیمه آتش‌سوزی, بیمه مسافرتی, بیمه حوادث,
        بیمه‌شدگان, بیمه‌شده, پوشش بیمه, ارزیاب خسارت, نمایندگی بیمه, کارگزار بیمه, اکچوئری,
        غرامت, زیان‌دیده, ضریب نفوذ, بیمه‌گذاران, بیمه‌های, مستمری, الحاقیه
      de: >-
        versicherung, versicherungen, versicherer, haftpflicht, lebensversicherung, kfz-versicherung,
        krankenversicherung, hausratversicherung, berufsunfähigkeit, versicherungsmakler,
        rechtsschutzversicherung, unfallversicherung, versicherungsschutz, selbstbeteiligung, schadenfall,
        police, vollkasko, versicherte, rentenversicherung, schadenmeldung, allianz,
        haftpflichtversicherung, versicherungsnehmer, deckungssumme, rückversicherung
      fr: >-
        assurance, assurances, assureur, mutuelle, assurance vie, sinistre, prévoyance, assurance auto,
        courtier, responsabilité civile, assurés, indemnisation
      es: >-
        seguros, aseguradora, póliza, seguro de vida, siniestro, asegurado, coberturas, correduría,
        seguro de coche, mapfre, responsabilidad civil, reaseguro
      pt: >-
        seguros, seguradora, apólice, seguro de vida, sinistro, segurado, coberturas, corretora de seguros,
        seguro auto, susep, resseguro, previdência privada
      ru: >-
        страхование, страховка, полис, осаго, каско, страховая, страховщик, страховой случай,
        застрахованный, дмс, страхователь, перестрахование
      ar: >-
        تأمين, التأمين, وثيقة التأمين, شركة تأمين, تأمين السيارات, التأمين الصحي, تعويضات, قسط التأمين,
        إعادة التأمين, تكافل, المؤمن له, مطالبات
      ja: >-
        保険, 生命保険, 損害保険, 保険料, 自動車保険, 保険金, 医療保険, 火災保険, 補償, 共済,
        被保険者, 保険会社
  personal-finance:
    name: {en: Personal Finance, zh: 个人理财, fa: مالی شخصی}
    curlie: [Business, Home]
    keywords:
      en: >-
        personal finance, budgeting, retirement, retirement planning, pension, pensions, savings,
        saving money, credit score, credit report, debt, debt relief, debt consolidation,
        credit counseling, credit repair, 401k, ira, roth, isa, superannuation, financial planner,
        financial planning, financial advisor, cfp, emergency fund, net worth, frugal,
        financial independence, financial freedom, financial literacy, payday loan, student loans,
        cashback, mortgage rates, fico, equifax, experian, transunion, estate planning,
        inheritance, nest egg, retirees, annuity, social security benefits, paycheck,
        household budget, living expenses, passive income, compound interest, money management,
        college savings, bankruptcy, repayments, monthly payment, nerdwallet, bankrate, savers,
        financial goals, retire, wealth, money saving, spending habits
      zh: >-
        理财, 个人理财, 家庭理财, 理财规划, 理财师, 存钱, 攒钱, 省钱, 记账, 储蓄, 养老金, 退休金,
        个人养老金, 退休规划, 公积金, 月供, 还贷, 提前还贷, 征信, 信用记录, 逾期, 负债, 消费贷, 花呗,
        借呗, 余额宝, 货币基金, 定投, 复利, 财务自由, 被动收入, 资产配置, 家庭资产, 月收入, 年收入,
        收支, 工薪族, 月光族, 闲钱, 积蓄, 教育金, 应急金, 理财产品, 年化, 财商, 遗产规划, 生活费,
        劳退, 小资族, 存股, 信贷, 卡债, 强积金, 现金回馈
      fa: >-
        پس‌انداز, مدیریت مالی شخصی, سواد مالی, هوش مالی, استقلال مالی, آزادی مالی, بودجه‌بندی,
        بودجه خانواده, اقتصاد خانواده, دخل و خرج, مخارج, هزینه‌های زندگی, بازنشستگی,
        حقوق بازنشستگان, صندوق بازنشستگی, مستمری, قسط, بدهی, قرض, وام فوری, وام بدون ضامن,
        رتبه اعتباری, درآمد غیرفعال, سود مرکب, ثروتمند, پولدار, برنامه‌ریزی مالی, مشاور مالی,
        مدیریت پول, صرفه‌جویی, خرید اقساطی, صندوق خانوادگی, بازپرداخت, اهداف مالی
      de: >-
        altersvorsorge, sparen, rente, haushaltsbuch, schuldnerberatung, schufa, riester,
        finanzplanung, ruhestand, sparplan, privatinsolvenz, vermögensaufbau, finanztip,
        notgroschen, spartipps, bonität, zinseszins, betriebsrente, kreditvergleich, schulden,
        finanzielle freiheit, sparer, honorarberater
      fr: >-
        épargne, retraite, budget familial, surendettement, livret a, finances personnelles,
        gestion de patrimoine, crédit conso, économiser, mensualités, épargnants
      es: >-
        finanzas personales, ahorro, jubilación, pensiones, deudas, ahorrar, presupuesto familiar,
        historial crediticio, préstamo personal, educación financiera, libertad financiera, afore
      pt: >-
        finanças pessoais, poupança, aposentadoria, dívidas, economizar, orçamento familiar, serasa,
        educação financeira, reserva de emergência, empréstimo pessoal, planejamento financeiro, fgts
      ru: >-
        личные финансы, пенсия, накопления, семейный бюджет, кредитная история, микрозайм, долги,
        финансовая грамотность, рефинансирование, пассивный доход, сбережения
      ar: >-
        الادخار, التقاعد, ميزانية الأسرة, الديون, قرض شخصي, التخطيط المالي, توفير المال, معاش,
        الحرية المالية, أقساط, الثقافة المالية, مدخرات
      ja: >-
        家計, 節約, 貯金, 年金, 老後資金, 家計簿, 資産形成, nisa, ideco, カードローン,
        債務整理, ファイナンシャルプランナー
  accounting-tax:
    name: {en: Accounting & Tax, zh: 会计与税务, fa: حسابداری و مالیات}
    keywords:
      en: >-
        accounting, accountant, accountants, tax, taxes, cpa, bookkeeping, bookkeeper, audit, auditor,
        auditing, payroll, irs, hmrc, tax return, tax preparation, tax planning, income tax,
        corporation tax, sales tax, vat, gst, capital gains, taxpayer, taxpayers, taxation, taxable,
        deductions, tax credit, tax refund, withholding, self assessment, chartered accountants,
        accountancy, quickbooks, xero, gaap, ifrs, fasb, aicpa, acca, ledger, balance sheet,
        financial statements, accounts payable, accounts receivable, invoicing, depreciation, accrual,
        reconciliation, fiscal year, tax law, tax relief, tax evasion, transfer pricing, enrolled agent,
        w-2, 1099, e-file, kpmg, pwc, deloitte, forensic accounting, internal audit, insolvency, excise,
        tax advisor, exemptions, cost accounting, financial reporting
      zh: >-
        会计, 税务, 税收, 纳税, 纳税人, 审计, 财税, 增值税, 所得税, 个税, 个人所得税, 企业所得税, 营业税, 消费税, 印花税, 税率, 税务局, 税务总局,
        国税, 地税, 发票, 报税, 纳税申报, 退税, 免税, 减税, 抵扣, 征管, 税款, 偷税, 避税, 税收筹划, 汇算清缴, 起征点, 代理记账, 记账, 做账, 会计师,
        注册会计师, 会计师事务所, 税务师, 会计准则, 财务报表, 资产负债表, 利润表, 分录, 凭证, 折旧, 摊销, 应收账款, 核算, 出纳, 成本核算, 内部审计, 验资,
        普华永道, 毕马威, 德勤, 国税局, 综所税, 记帐士, 扣缴, 扣除额, 核数
      fa: >-
        حسابداری, مالیات, مالیاتی, حسابرسی, حسابدار, حسابرس, اظهارنامه, ارزش افزوده, امور مالیاتی, مودیان,
        مودی, سامانه مودیان, معافیت مالیاتی, فرار مالیاتی, مالیات بر درآمد, مالیات‌های مستقیم,
        صورت‌های مالی, ترازنامه, سود و زیان, دفاتر قانونی, سند حسابداری, حقوق و دستمزد, استهلاک,
        بهای تمام‌شده, حسابداران رسمی, کد اقتصادی, صورتحساب الکترونیکی, معاملات فصلی, ممیز, برگ تشخیص,
        تنخواه, بستانکار, بدهکار, سپیدار, سال مالی, مشاوره مالیاتی, دیوان محاسبات, عایدی سرمایه,
        درآمدهای مالیاتی
      de: >-
        steuerberater, steuererklärung, buchhaltung, steuerberatung, finanzamt, jahresabschluss,
        umsatzsteuer, einkommensteuer, wirtschaftsprüfer, lohnabrechnung, buchführung, bilanz,
        steuerkanzlei, datev, steuerrecht, gewerbesteuer, rechnungswesen, betriebsprüfung, lohnsteuer,
        finanzbuchhaltung, elster, abschreibung, steuerzahler, treuhand, erbschaftsteuer
      fr: >-
        comptabilité, expert-comptable, impôts, fiscalité, comptable, déclaration de revenus, impôt,
        commissaire aux comptes, fiscal, contribuable, bilan comptable, urssaf
      es: >-
        contabilidad, impuestos, contador, asesoría fiscal, declaración de la renta, irpf, tributaria,
        auditoría, contable, contribuyentes, gestoría, impuesto
      pt: >-
        contabilidade, impostos, contador, imposto de renda, receita federal, tributária, auditoria,
        contábil, contribuinte, icms, simples nacional, tributos
      ru: >-
        бухгалтерия, налог, бухгалтер, ндс, ндфл, налоговая, аудит, декларация, фнс, бухгалтерский учет,
        налогообложение, отчетность, усн
      ar: >-
        محاسبة, ضريبة, الضرائب, محاسب, تدقيق, القيمة المضافة, الإقرار الضريبي, القوائم المالية, ضريبة الدخل,
        مراجعة الحسابات, الضريبية, المحاسبة
      ja: >-
        税理士, 会計, 確定申告, 税金, 経理, 所得税, 消費税, 法人税, 簿記, 監査, 相続税,
        公認会計士, 控除
  cryptocurrency:
    name: {en: Cryptocurrency, zh: 加密货币, fa: رمزارز}
    curlie: [Business, Computers]
    keywords:
      en: >-
        bitcoin, cryptocurrency, crypto, ethereum, blockchain, btc, eth, altcoin, altcoins, defi, nft, nfts,
        stablecoin, usdt, usdc, tether, binance, coinbase, kraken, solana, cardano, xrp, dogecoin, litecoin,
        monero, polkadot, chainlink, web3, smart contract, solidity, staking, airdrop, tokenomics, ico, dao,
        dapp, dapps, decentralized, on-chain, crypto wallet, hardware wallet, metamask, uniswap, dex,
        liquidity pool, yield farming, hashrate, halving, satoshi, nakamoto, buterin, proof of stake,
        proof of work, mainnet, testnet, erc-20, memecoin, hodl, digital assets, digital currency, cbdc,
        crypto exchange, bitcoin mining, seed phrase, coindesk, coinmarketcap, ftx, tokenization,
        cryptocurrencies, tokens, validators, evm
      zh: >-
        比特币, 加密货币, 区块链, 以太坊, 数字货币, 虚拟货币, 虚拟币, 代币, 稳定币, 泰达币,
        狗狗币, 莱特币, 瑞波币, 山寨币, 币圈, 币安, 火币, 欧易, 币价, 币种, 炒币, 挖矿, 矿机,
        矿池, 矿工, 算力, 哈希, 钱包地址, 冷钱包, 私钥, 助记词, 智能合约, 去中心化, 公链, 链上,
        跨链, 主网, 空投, 质押, 减半, 中本聪, 共识机制, 数字资产, 加密资产, 永续合约, 爆仓,
        提币, 充币, 通证, 数字藏品, 元宇宙, 分布式账本, 巨鲸, 迷因币, 以太币, 虚拟资产, 加密市场
      fa: >-
        بیت‌کوین, ارز دیجیتال, رمزارز, اتریوم, بلاکچین, بلاک‌چین, تتر, کریپتو, ارزهای دیجیتال,
        آلت‌کوین, توکن, دوج‌کوین, شیبا, سولانا, کاردانو, ریپل, ترون, بایننس, نوبیتکس, والکس, ولت,
        ماینر, ماینینگ, استخراج رمزارز, هاوینگ, ایردراپ, استیکینگ, دیفای, قرارداد هوشمند,
        غیرمتمرکز, استیبل‌کوین, میم‌کوین, ساتوشی, متامسک, صرافی ارز دیجیتال, فیوچرز, رمزارزها,
        کوین, هش‌ریت, رمز ارز, متاورس
      de: >-
        bitcoin, kryptowährung, kryptowährungen, krypto, blockchain, ethereum, wallet, kryptobörse,
        altcoins, stablecoin, token, coins, staking, dezentral, bitcoin-kurs, kryptomarkt, smart contracts,
        digitalwährung, nft, kryptowerte
      fr: >-
        bitcoin, cryptomonnaie, crypto-monnaie, blockchain, ethereum, cryptos, minage, jetons, stablecoin,
        crypto-actifs, décentralisée, cryptomonnaies
      es: >-
        bitcoin, criptomoneda, criptomonedas, blockchain, ethereum, cripto, criptoactivos,
        cadena de bloques, stablecoin, descentralizado, contratos inteligentes, monedero
      pt: >-
        bitcoin, criptomoeda, criptomoedas, blockchain, ethereum, cripto, criptoativos, moeda digital,
        stablecoin, descentralizado, contratos inteligentes, altcoins
      ru: >-
        биткоин, криптовалюта, блокчейн, эфириум, майнинг, токен, криптобиржа, альткоин, стейблкоин,
        криптокошелек, смарт-контракт, крипта
      ar: >-
        بيتكوين, العملات الرقمية, العملات المشفرة, بلوكتشين, إيثريوم, عملة رقمية, البيتكوين, محفظة رقمية,
        بينانس, العقود الذكية, كريبتو, لامركزية
      ja: >-
        ビットコイン, 仮想通貨, 暗号資産, ブロックチェーン, イーサリアム, マイニング, トークン,
        ウォレット, アルトコイン, ステーブルコイン, リップル, 分散型
  lending-payments:
    name: {en: Lending and payments, zh: 贷款与支付, fa: وام و پرداخت}
    curlie: [Business, Home]
    keywords:
      en: >-
        loan, loans, lender, lending, mortgage, mortgages, credit card, credit cards,
        payment processing, payment gateway, payments, merchant services, refinance, payday loans,
        personal loan, auto loan, borrower, line of credit, home equity, apr, equipment financing,
        factoring, money transfer, remittance, cardholder, digital wallet, debt collection,
        microfinance, installment, collateral, loan officer, chargeback
      zh: >-
        贷款, 支付, 信用卡, 房贷, 小额贷款, 网贷, 借款, 还款, 抵押贷款, 第三方支付, 移动支付, 支付宝,
        刷卡, 分期, 放款, 消费金融, 融资租赁, 收单, 汇款, 按揭
      fa: >-
        وام, تسهیلات, درگاه پرداخت, کارتخوان, اقساط, کارت اعتباری, پرداخت الکترونیک, وام مسکن,
        وام ازدواج, لیزینگ, شاپرک, حواله, ضامن, کیف پول
      de: >-
        Kredit, Kredite, Darlehen, Baufinanzierung, Kreditkarte, Ratenkredit, Zahlungsverkehr,
        Hypothek, Umschuldung
      fr: >-
        prêt immobilier, crédit immobilier, emprunteur, carte bancaire, rachat de crédit,
        prêt personnel
      es: >-
        préstamo, préstamos, hipoteca, tarjeta de crédito, pasarela de pago
      pt: >-
        empréstimo, financiamento, cartão de crédito, consignado, maquininha
      ru: >-
        кредит, займ, ипотека, кредитная карта, заемщик, эквайринг
      ar: >-
        قرض, قروض, بطاقة ائتمان, الدفع الإلكتروني, تمويل شخصي
      ja: >-
        ローン, クレジットカード, 決済, キャッシング, 融資

name: {en: Economics, zh: 经济, fa: اقتصاد}
clc: F
keywords:
  zh: >-
    经济, 市场, 企业, 产业, 资本, 投资, 经济发展, 经济效益, 资源配置, 经营, 竞争, 价格, 成本, 利润,
    收入, 消费, 需求, 市场化, 国有, 资产, 资金, 产业化, 经济体, 所有者, 经济活动, 经济政策, 公司
  en: economics, economy, economic, market, business
  fa: اقتصاد, اقتصادی, بازار
children:
  F0:
    name: {en: Economic theory, zh: 经济学, fa: علم اقتصاد}
    clc: F0
    keywords:
      zh: >-
        经济学, 经济学家, 宏观经济, 供求, 边际, 凯恩斯, 生产力, 所有制, 产权, 经济思想史, 经济学的对象, 经济规律,
        经济范畴, 宏观经济学, 微观经济学, 原始社会, 奴隶社会, 封建社会, 商品生产, 剩余价值, 雇佣劳动, 资本积累,
        国民收入, 经济循环, 社会主义劳动, 生产力经济学, 增长经济学, 福利经济学, 区域经济学, 国土经济学
      en: economic theory, economics, economist, macroeconomics
      fa: علم اقتصاد, اقتصاددان
  F1:
    name: {en: National economies and economic history, zh: 世界各国经济概况、经济史、经济地理, fa: اقتصاد کشورها و تاریخ اقتصادی}
    clc: F1
    keywords:
      zh: >-
        经济史, 经济地理, 经济增长, 国民经济, GDP, 市场经济, 区域经济, 经济体制, 全球化, 内需, 产业结构,
        国际经济学, 国际经济矛盾, 国际经济组织, 国际经济条约, 社会经济结构, 国民经济计划, 市场机制, 市场调节, 经济建设,
        人民生活状况, 地方经济, 少数民族经济, 特区经济
      en: gdp, recession, economic growth
      fa: رشد اقتصادی
  F2:
    name: {en: Economic planning and management, zh: 经济计划与管理, fa: برنامه‌ریزی و مدیریت اقتصادی}
    clc: F2
    keywords:
      zh: >-
        经济计划, 企业管理, 会计, 审计, 国有企业, 人力资源, 房地产, 物流, 公司治理, 股份制, 财务, 就业, 工资,
        经济计算, 劳动经济, 物资经济, 企业经济, 基本建设经济, 市政经济, 经济预测, 经济决策, 生产布局, 经济核算,
        经济统计学, 投入产出分析, 会计学, 会计设备, 审计学, 专业审计, 劳动力
      en: accounting, audit, company, real estate, logistics
      fa: حسابداری, مسکن
  F3:
    name: {en: Agricultural economics, zh: 农业经济, fa: اقتصاد کشاورزی}
    clc: F3
    keywords:
      zh: >-
        农业经济, 农村经济, 土地流转, 乡镇企业, 农民收入, 农业产业化, 家庭承包, 农村改革, 农户经营, 农产品流通,
        农业政策, 三农, 农民增收, 土地制度, 农业投入, 土地经济学, 农业计划, 农业建设, 农业生产, 农业企业经营,
        农民生活状况, 农业经济史, 农业经济地理, 农村经济结构, 农业经济建设, 农业企业组织, 农村生产组织, 地方农业经济,
        特区农业经济
      en: agricultural economics
      fa: اقتصاد کشاورزی
  F4:
    name: {en: Industrial economics, zh: 工业经济, fa: اقتصاد صنعتی}
    clc: F4
    keywords:
      zh: >-
        工业经济, 工业化, 制造业, 产能, 工业企业, 工业经济结构, 工业计划, 工业劳动, 劳动生产率, 工业品供销,
        工业企业组织, 工人生活状况, 工业经济史, 工业经济地理, 地方工业经济, 少数民族工业, 特区工业
      en: industrial economics, industrialization
      fa: اقتصاد صنعتی
  F49:
    name: {en: Economics of the information industry, zh: 信息产业经济（总论）, fa: اقتصاد صنعت اطلاعات}
    clc: F49
    keywords:
      zh: 信息产业经济, 信息产业, 数字经济, 网络经济
      en: digital economy
      fa: اقتصاد صنعت اطلاعات
  F5:
    name: {en: Transport economics, zh: 交通运输经济, fa: اقتصاد حمل‌ونقل}
    clc: F5
    keywords:
      zh: >-
        交通运输经济, 运价, 运输业, 运输企业, 铁路运输经济, 水路运输经济, 航空运输经济, 运输业计划, 运输业建设,
        运输价格, 运输企业组织, 公路运输经济, 民航事业
      en: transport economics
      fa: اقتصاد حمل‌ونقل
  F59:
    name: {en: Economics of tourism, zh: 旅游经济, fa: اقتصاد گردشگری}
    clc: F59
    keywords:
      zh: >-
        旅游经济, 旅游业, 旅行社, 游客, 旅游, 景区, 酒店, 旅游规划, 旅游事业建设, 旅游企业组织, 旅游市场,
        旅游事业史, 旅游经济地理, 地方旅游事业
      en: tourism, hotel, tourist
      fa: اقتصاد گردشگری, گردشگر
  F6:
    name: {en: Post and telecommunications economics, zh: 邮电经济, fa: اقتصاد پست و مخابرات}
    clc: F6
    keywords:
      zh: >-
        邮电经济, 邮政, 快递, 资费, 邮电业计划, 邮电业建设, 邮电企业组织, 邮政事业计划, 邮政建设, 邮政业务收入,
        邮政企业组织, 邮政业务, 邮务员, 分拣员, 电信事业计划, 电信建设, 电信企业组织, 国际电信
      en: postal service
  F7:
    name: {en: Trade, zh: 贸易经济, fa: بازرگانی}
    clc: F7
    keywords:
      zh: >-
        贸易经济, 贸易, 出口, 进口, 关税, 营销, 零售, 电子商务, 外贸, 消费者, 广告, 世贸组织, 商品,
        国内贸易经济, 国际贸易, 商品学, 贸易经济结构, 贸易计划, 贸易建设, 商品流通, 商品价格, 流通费用, 商业企业组织,
        商业技术, 服务业, 商业经济体制, 商业计划, 地区贸易经济, 贸易史, 商业地理
      en: trade, export, tariff, marketing, retail
      fa: بازرگانی, تجارت, صادرات, واردات
  F8:
    name: {en: Public finance and banking, zh: 财政、金融, fa: مالیه و بانکداری}
    clc: F8
    keywords:
      zh: >-
        金融, 银行, 财政, 税收, 货币, 股票, 证券, 保险, 利率, 贷款, 基金, 汇率, 股市, 债券, 通货膨胀,
        国家财政
      en: finance, bank, tax, stock market, insurance, currency, loan
      fa: بانک, بورس, مالیات, بیمه, ارز

name: {en: Social sciences in general, zh: 社会科学总论, fa: کلیات علوم اجتماعی}
clc: C
keywords:
  zh: 社会科学, 社科
  en: social science
  fa: علوم اجتماعی
children:
  C0:
    name: {en: Theory of the social sciences, zh: 社会科学理论与方法论, fa: نظریه علوم اجتماعی}
    clc: C0
  C1:
    name: {en: State of the social sciences, zh: 社会科学现状及发展, fa: وضعیت علوم اجتماعی}
    clc: C1
  C2:
    name: {en: Social science bodies and conferences, zh: 社会科学机构、团体、会议, fa: نهادها و همایش‌های علوم اجتماعی}
    clc: C2
    keywords:
      zh: 社科院, 社科联
  C3:
    name: {en: Social science research methods, zh: 社会科学研究方法, fa: روش تحقیق در علوم اجتماعی}
    clc: C3
  C4:
    name: {en: Teaching of the social sciences, zh: 社会科学教育与普及, fa: آموزش علوم اجتماعی}
    clc: C4
  C5:
    name: {en: Social science series and collections, zh: 社会科学丛书、文集、连续性出版物, fa: مجموعه‌های علوم اجتماعی}
    clc: C5
  C6:
    name: {en: Social science reference works, zh: 社会科学参考工具书, fa: مراجع علوم اجتماعی}
    clc: C6
  C8:
    name: {en: Statistics, zh: 统计学, fa: آمار}
    clc: C8
    keywords:
      zh: 统计学, 统计局, 抽样调查, 统计年鉴, 专类统计学, 统计调查, 统计指数, 统计平均数, 统计图示法, 统计技术设备
      en: statistics, statistician
      fa: آمار
  C91:
    name: {en: Sociology, zh: 社会学, fa: جامعه‌شناسی}
    clc: C91
    keywords:
      zh: >-
        社会学, 社会阶层, 社会工作, 社区, 婚姻, 社交, 礼仪, 弱势群体, 慈善, 社会转型, 社会分层, 社会流动,
        社会问题, 社会调查, 社会变迁, 家庭关系, 公益, 志愿者, 社会结构, 社会利益, 社会分析, 社会规划, 分科社会学,
        社会人, 社会约制, 文化人类学, 社会人类学, 社会心理, 社会行为, 地区社会学
      en: sociology, social work, marriage
      fa: جامعه‌شناسی, جامعه‌شناس, مددکاری
  C92:
    name: {en: Demography, zh: 人口学, fa: جمعیت‌شناسی}
    clc: C92
    keywords:
      zh: 人口学, 人口普查, 生育率, 老龄化, 计划生育, 流动人口, 人口统计学, 人口地理学, 人口调查法, 户籍登记法
      en: demography, census, birth rate
      fa: جمعیت‌شناسی, سرشماری
  C93:
    name: {en: Management science, zh: 管理学, fa: علم مدیریت}
    clc: C93
    keywords:
      zh: >-
        管理学, 领导力, 领导艺术, 公共管理, 咨询学, 领导学, 决策学, 咨询技术, 咨询服务, 专科咨询学, 领导体制,
        领导权, 领导组织建设
      en: management science, leadership
      fa: علم مدیریت
  C95:
    name: {en: Ethnology, zh: 民族学, fa: قوم‌شناسی}
    clc: C95
    keywords:
      zh: >-
        民族学, 少数民族, 族群, 民族地区, 民族起源, 民族地理, 民俗学, 民族社会形态, 社会制度, 民族性, 民族心理,
        民族融合, 民族同化
      en: ethnology, ethnic
      fa: قوم‌شناسی
  C96:
    name: {en: Study of talent, zh: 人才学, fa: استعدادشناسی}
    clc: C96
    keywords:
      zh: 人才学, 人才流动, 人才培养, 人才选拔, 人才预测, 人才规划, 人才智力开发, 人才市场, 专门人才学
      fa: استعدادشناسی
  C97:
    name: {en: Labour science, zh: 劳动科学, fa: علم کار}
    clc: C97
    keywords:
      zh: >-
        劳动科学, 求职, 职业规划, 招聘, 简历, 劳动经济学, 劳动法学, 职业培训, 劳动社会学, 劳动安全, 劳动计量学,
        劳动统计学, 社会保障学, 劳动哲学, 劳动心理学, 劳动生理学, 劳动科学学
      en: labour science, career, job search
      fa: علم کار

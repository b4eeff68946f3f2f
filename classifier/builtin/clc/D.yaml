name: {en: Politics and law, zh: 政治、法律, fa: سیاست و حقوق}
clc: D
keywords:
  zh: >-
    政治, 政府, 政党, 政权, 政治家, 政治体制, 民主政治, 政治权力, 执政, 国家权力, 政治发展, 政治参与,
    政治思想, 社会主义, 政治经济, 政治稳定, 政治生活, 政治斗争, 公民, 政府职能, 官僚, 统治, 政策, 领导人,
    思想政治, 政治工作
  en: politics, law, political, government
  fa: سیاست, حقوق, سیاسی, دولت, حزب
children:
  D0:
    name: {en: Political theory, zh: 政治理论, fa: نظریه سیاسی}
    clc: D0
    keywords:
      zh: >-
        政治学, 民主, 专制, 意识形态, 政治制度, 自由主义, 公民社会, 政治文化, 主权, 阶级, 人权, 无产阶级革命,
        国际主义, 爱国主义, 政治流派, 政治学史, 政治思想史, 阶级的产生, 阶级矛盾, 阶级斗争, 社会阶层, 消灭阶级剥削,
        革命的起源, 不断革命论, 国家的起源, 国家政治制度, 国家体制, 民主革命, 革命同盟军, 革命的战略
      en: political theory, democracy, ideology, liberalism, sovereignty
      fa: نظریه سیاسی, دموکراسی, ایدئولوژی
  D1:
    name: {en: International communist movement, zh: 国际共产主义运动, fa: جنبش بین‌المللی کمونیستی}
    clc: D1
    keywords:
      zh: >-
        共产国际, 第二国际, 巴黎公社, 第一国际, 国际工人协会, 第三国际, 共产党, 工人党情报局, 马克思主义者,
        列宁主义者, 机会主义, 情报局的解散
      en: international communist movement, comintern
      fa: جنبش بین‌المللی کمونیستی
  D2:
    name: {en: Communist Party of China, zh: 中国共产党, fa: حزب کمونیست چین}
    clc: D2
    keywords:
      zh: >-
        共产党, 党员, 党建, 党委, 党中央, 党风, 总书记, 党支部, 纪委, 党性, 全党, 党的组织, 党的总路线,
        党的领导, 党的建设, 中央组织, 地方组织, 领导原则, 群众路线, 思想建设, 组织建设, 整党运动, 团的组织, 团的建设
      en: communist party, politburo
      fa: حزب کمونیست چین
  D33:
    name: {en: Communist parties of other countries, zh: 各国共产党, fa: احزاب کمونیست کشورها}
    clc: [D33, D34, D35, D36, D37]
    keywords:
      zh: 苏共, 越共
  D4:
    name: {en: "Workers', youth and women's movements", zh: 工人、农民、青年、妇女运动与组织, fa: جنبش‌های کارگران، جوانان و زنان}
    clc: D4
    keywords:
      zh: 工会, 共青团, 妇联, 工人运动, 农民运动, 学生运动, 妇女运动
      en: trade union, feminism
  D5:
    name: {en: World politics, zh: 世界政治, fa: سیاست جهان}
    clc: D5
    keywords:
      zh: >-
        国际政治, 恐怖主义, 难民, 冷战, 地缘政治, 国际政治矛盾, 社会保障, 发达国家, 美俄政治, 复活军国主义,
        政治团体, 社会调查分析, 社会福利, 社会生活
      en: world politics, geopolitics, terrorism, refugee
      fa: سیاست جهان
  D6:
    name: {en: Chinese politics, zh: 中国政治, fa: سیاست چین}
    clc: D6
    keywords:
      zh: >-
        人大, 政协, 国务院, 公务员, 干部, 行政, 廉政, 腐败, 民政, 公安, 统一战线, 一国两制, 政治体制,
        村民自治, 精神文明建设, 政治运动, 政治事件, 阶级结构, 社会结构, 社会调查, 社会分析, 地方政治, 政治制度史,
        报刊社论, 革命统一战线, 社会主义革命, 政治制度, 毛泽东思想, 革命传统教育, 形势教育
      en: chinese politics
      fa: سیاست چین
  D73:
    name: {en: Politics of other countries, zh: 各国政治, fa: سیاست کشورها}
    clc: [D73, D74, D75, D76, D77]
    keywords:
      zh: 总统, 议会, 大选, 国会, 首相, 内阁, 共和党, 民主党, 选举
      en: president, parliament, election, senate, congress
      fa: انتخابات, مجلس, رئیس‌جمهور
  D8:
    name: {en: Diplomacy and international relations, zh: 外交、国际关系, fa: دیپلماسی و روابط بین‌الملل}
    clc: D8
    keywords:
      zh: >-
        外交, 国际关系, 联合国, 大使, 外长, 双边, 条约, 北约, 霸权, 总理, 访问, 会谈, 两国, 和平, 外交部,
        多边, 国际社会, 制裁, 峰会, 外交行政, 外交特权, 互相合作, 国际条约汇编
      en: diplomacy, ambassador, united nations, treaty
      fa: سفیر, سازمان ملل, مذاکرات
  D9:
    name: {en: Law, zh: 法律, fa: حقوق}
    clc: [D9, DF]
    keywords:
      zh: >-
        法律, 法院, 法学, 律师, 诉讼, 刑法, 民法, 宪法, 司法, 立法, 犯罪, 判决, 被告, 检察院, 法规, 条例,
        仲裁, 侵权, 当事人, 违法, 法治, 法制, 审判, 法官, 合同法, 刑事, 民事, 原告, 行政法, 法律责任, 执法,
        量刑, 起诉, 案件, 物权, 债权, 人民法院, 依法, 法学各部门
      en: law, court, lawyer, lawsuit, legislation, criminal, judge
      fa: حقوق, قانون, دادگاه, وکیل, قاضی, جرم

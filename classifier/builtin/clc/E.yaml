name: {en: Military affairs, zh: 军事, fa: امور نظامی}
clc: E
keywords:
  zh: >-
    军事, 军队, 部队, 国防, 战争, 官兵, 士兵, 军官, 军方, 军人, 将军, 司令, 陆军, 武装, 军事基地,
    导弹, 撤军, 停火, 军团, 战士, 军备, 兵力, 战场, 国防部, 武装部队
  en: military affairs, military, army, troops, soldier, war
  fa: امور نظامی, نظامی, ارتش, جنگ, سرباز
children:
  E0:
    name: {en: Military theory, zh: 军事理论, fa: نظریه نظامی}
    clc: E0
    keywords:
      zh: 军事思想, 军事学, 兵法, 军事哲学, 军事学史, 军事思想史, 军制学, 军队指挥学, 军事教育学, 后勤学
      en: military theory
      fa: نظریه نظامی
  E1:
    name: {en: World military affairs, zh: 世界军事, fa: امور نظامی جهان}
    clc: E1
    keywords:
      zh: >-
        军备, 军控, 军费, 维和部队, 军事建设, 军事制度, 军事科研组织, 军事后方勤务, 后方勤务, 军事组织, 军事史,
        军事演习, 军事基地, 军事行政, 军事编制, 干部制度, 兵役制度, 兵役法, 军队标识, 军事教育, 作战指挥,
        军事情报组织, 合成军, 战略导弹部队, 特种部队, 武警部队, 军事条约
      en: world military affairs, arms race
      fa: امور نظامی جهان
  E2:
    name: {en: Chinese military affairs, zh: 中国军事, fa: امور نظامی چین}
    clc: E2
    keywords:
      zh: >-
        解放军, 军区, 武警, 中央军委, 民兵, 我军, 全军, 连队, 后方勤务, 国防建设, 军事制度, 预备役部队,
        地方军事, 军事史, 建军史, 作战指挥, 军事演习, 军事情报组织, 后勤训练, 军队财务, 军需勤务, 国防物资储备,
        军事运输勤务, 兵站勤务, 军马勤务, 军械勤务, 卫生勤务, 兵种后方勤务, 军事训练, 军事科研组织
      en: chinese military affairs
      fa: امور نظامی چین
  E3:
    name: {en: Military affairs of other countries, zh: 各国军事, fa: امور نظامی کشورها}
    clc: [E3, E4, E5, E6, E7]
    keywords:
      zh: 美军, 俄军, 五角大楼, 自卫队, 驻军
      en: pentagon
  E8:
    name: {en: Strategy and tactics, zh: 战略学、战役学、战术学, fa: راهبرد و تاکتیک}
    clc: E8
    keywords:
      zh: >-
        战略学, 战役学, 战术学, 作战, 战役, 军事演习, 空袭, 海战, 防空, 非常规战争, 军事情报, 军事侦察,
        古代兵法, 速决战, 持久战, 战略进攻, 陆军战略, 制海权, 海军战略, 制空权, 空军战略, 核威慑战略, 全球战略,
        集团军战役, 方面军战役, 抗登陆战役, 海军战役, 空军战役, 合同战役, 核反击战役
      en: warfare, airstrike
      fa: رزمایش
  E9:
    name: {en: Military technology, zh: 军事技术, fa: فناوری نظامی}
    clc: E9
    keywords:
      zh: >-
        军事技术, 武器装备, 航母, 战斗机, 军舰, 潜艇, 海军, 空军, 军用器材, 军事工程, 军事通信, 军事数学,
        军事物理学, 军事化学, 军事天文学, 军事气象学, 军事生物学, 步兵武器, 装甲兵武器, 炮兵武器, 海军武器, 空军武器,
        原子武器, 光学武器, 化学武器, 生物武器, 细菌武器, 军用侦察器材, 指挥仪器, 陆军工程
      en: military technology, warship, fighter jet, navy
      fa: فناوری نظامی, جنگنده
  E99:
    name: {en: Military topography and geography, zh: 军事地形学、军事地理学, fa: توپوگرافی و جغرافیای نظامی}
    clc: E99
    keywords:
      zh: 军事地形学, 军事地理学, 军事测绘学, 军事地图, 军事测量学, 军事制图学, 陆军作战图, 军用海图, 军用航空地图

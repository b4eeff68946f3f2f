name: {en: Natural sciences in general, zh: 自然科学总论, fa: کلیات علوم طبیعی}
clc: N
keywords:
  zh: 自然科学
  en: natural science
children:
  N0:
    name: {en: Theory of the natural sciences, zh: 自然科学理论与方法论, fa: نظریه علوم طبیعی}
    clc: N0
    keywords:
      zh: 科学哲学, 自然辩证法, 科学史
  N1:
    name: {en: State of the natural sciences, zh: 自然科学现状及发展, fa: وضعیت علوم طبیعی}
    clc: N1
  N2:
    name: {en: Science bodies and conferences, zh: 自然科学机构、团体、会议, fa: نهادها و همایش‌های علمی}
    clc: N2
    keywords:
      zh: 科协
  N3:
    name: {en: Scientific method, zh: 自然科学研究方法, fa: روش علمی}
    clc: N3
  N4:
    name: {en: Popular science, zh: 自然科学教育与普及, fa: علم برای همه}
    clc: N4
    keywords:
      zh: 自然科学教育, 科普, 科技馆
      en: popular science
      fa: علم برای همه
  N5:
    name: {en: Science series and collections, zh: 自然科学丛书、文集、连续性出版物, fa: مجموعه‌های علوم طبیعی}
    clc: N5
  N6:
    name: {en: Science reference works, zh: 自然科学参考工具书, fa: مراجع علوم طبیعی}
    clc: N6
  N8:
    name: {en: Scientific expeditions, zh: 自然科学调查、考察, fa: سفرهای علمی}
    clc: N8
    keywords:
      zh: 科考, 科学考察
  N91:
    name: {en: Natural history, zh: 自然研究、自然历史, fa: تاریخ طبیعی}
    clc: N91
    keywords:
      zh: 自然历史, 博物学
      en: natural history
      fa: تاریخ طبیعی
  N93:
    name: {en: Nonlinear science, zh: 非线性科学, fa: علوم غیرخطی}
    clc: N93
    keywords:
      zh: 非线性科学, 混沌, 分形
      en: nonlinear science
      fa: علوم غیرخطی
  N94:
    name: {en: Systems science, zh: 系统科学, fa: علم سیستم‌ها}
    clc: N94
    keywords:
      zh: 系统科学, 系统论, 系统工程
      en: systems science
      fa: علم سیستم‌ها

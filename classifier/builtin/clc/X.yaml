name: {en: Environmental and safety sciences, zh: 环境科学、安全科学, fa: علوم محیط زیست و ایمنی}
clc: X
keywords:
  zh: >-
    环境科学, 安全科学, 环境保护, 环保, 污染, 生态环境, 环境污染, 污染源, 环境质量, 排放, 环境问题, 生态,
    环境管理, 环境影响, 污染防治, 降解, 环境效应, 环境监测, 环境容量
  en: environmental, safety sciences, pollution
  fa: علوم محیط زیست, ایمنی, محیط زیست, آلودگی
children:
  X-0:
    name: {en: Theory of environmental science, zh: 环境科学理论, fa: نظریه محیط زیست}
    clc: X-0
  X-1:
    name: {en: State of environmental science, zh: 环境科学技术现状与发展, fa: وضعیت علوم محیط زیست}
    clc: X-1
  X-4:
    name: {en: Environmental education, zh: 环境保护宣传教育及普及, fa: آموزش محیط زیست}
    clc: X-4
  X-6:
    name: {en: Environmental reference works, zh: 环境保护参考工具书, fa: مراجع محیط زیست}
    clc: X-6
  X1:
    name: {en: Foundations of environmental science, zh: 环境科学基础理论, fa: مبانی علوم محیط زیست}
    clc: X1
    keywords:
      zh: >-
        生态系统, 环境化学, 温室效应, 富营养化, 生态毒理, 生物降解, 毒性, 沉积物, 水体, 腐殖酸, 迁移转化,
        生物富集, 湿地, 生态恢复, 环境数学, 环境物理学, 环境地学, 环境气象学, 环境生物学, 环境医学, 环境心理学,
        环境系统学, 环境系统工程, 环境经济学, 环境法学, 环境声学, 环境光学, 环境电磁学, 环境热学, 环境放射学
      en: ecosystem
      fa: مبانی علوم محیط زیست
  X2:
    name: {en: Society and the environment, zh: 社会与环境, fa: جامعه و محیط زیست}
    clc: X2
    keywords:
      zh: 可持续发展, 循环经济, 低碳, 环境系统, 环境容量, 环境自净
      en: sustainability
  X3:
    name: {en: Environmental management, zh: 环境保护管理, fa: مدیریت محیط زیست}
    clc: X3
    keywords:
      zh: >-
        环保局, 自然保护区, 排污, 清洁生产, 环境规划, 环境卫生, 卫生工程, 放射卫生, 辐射防护, 自然保护区划,
        环境保护, 无污染技术, 区域环境规划, 部门环境规划, 污染控制规划, 环保产业规划, 环境监理, 清洁能源, 无污染能源,
        清洁工艺技术, 无污染工艺
      en: environmental management
      fa: مدیریت محیط زیست
  X4:
    name: {en: Disasters, zh: 灾害及其防治, fa: بلایا}
    clc: X4
    keywords:
      zh: 灾害, 防灾, 减灾, 救灾, 自然灾害, 人为灾害
      en: disasters, disaster
      fa: بلایا
  X5:
    name: {en: Pollution and its control, zh: 环境污染及其防治, fa: آلودگی و مهار آن}
    clc: X5
    keywords:
      zh: >-
        环境污染, 污染物, 大气污染, 水污染, 重金属, 雾霾, 酸雨, 二氧化硫, 土壤污染, 颗粒物, 气溶胶, 多环芳烃,
        农药残留, 氮氧化物, 有机污染物, 赤潮, 尾气, 臭氧, 噪声污染, 水体污染, 岩石地层污染, 海洋污染, 食物污染,
        热污染, 农用化学物质, 环境污染源, 污染分析, 环境事故, 环境污染调查, 气相污染物
      en: pollutant, smog
  X7:
    name: {en: Waste treatment, zh: 废物处理与综合利用, fa: پسماند}
    clc: X7
    keywords:
      zh: >-
        废物处理, 综合利用, 废水, 污水, 垃圾, 污泥, 废气, 脱硫, COD, 废水处理, 污水处理, 去除率, 活性污泥,
        厌氧, 絮凝, 曝气, 固体废物, 除尘, 填埋, 焚烧, BOD, 氨氮, 出水, 农业废物处理, 废气的处理, 废水的处理,
        废热利用, 振动的控制, 废物污染调查, 农副业
      en: waste treatment, wastewater, recycling
      fa: پسماند, فاضلاب, بازیافت
  X8:
    name: {en: Environmental assessment and monitoring, zh: 环境质量评价与环境监测, fa: ارزیابی و پایش محیط زیست}
    clc: X8
    keywords:
      zh: >-
        环境质量评价, 环境监测, 环评, 水质, 环境质量分析, 环境监测网, 监测系统, 环境遥感, 大气评价, 水质评价,
        土壤评价, 生物评价, 生态评价, 环境噪声, 振动评价, 环境影响评价, 大气监测, 水质监测, 土壤监测, 海洋监测,
        生物监测, 生态监测, 食品监测, 放射性污染, 电磁污染监测, 人体污染监测, 振动监测
  X9:
    name: {en: Safety science, zh: 安全科学, fa: علم ایمنی}
    clc: X9
    keywords:
      zh: >-
        安全科学, 安全生产, 职业病, 事故隐患, 安全工程, 劳动卫生工程, 安全人体学, 安全系统学, 安全人机学, 安全计量学,
        安全社会学, 安全法学, 安全经济学, 灾害学, 安全组织, 安全监察, 安全教育学, 事故调查, 工伤事故分析, 工业安全,
        爆炸安全, 压力容器安全, 电气安全, 地质勘探安全, 矿山安全, 化学工业安全, 冶金工业安全, 金属工艺安全,
        焊接工艺安全, 搬运安全
      en: safety science, occupational safety
      fa: علم ایمنی

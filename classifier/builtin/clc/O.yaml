name: {en: "Mathematics, physics and chemistry", zh: 数理科学和化学, fa: ریاضیات، فیزیک و شیمی}
clc: O
children:
  O1:
    name: {en: Mathematics, zh: 数学, fa: ریاضیات}
    clc: [O1, O2]
    keywords:
      zh: >-
        数学, 定理, 方程, 代数, 几何, 微积分, 概率, 矩阵, 拓扑, 不等式, 计算工具, 古典数学, 初等数学,
        高等数学, 数学基础, 数学分析, 概率论, 数理统计, 运筹学, 控制论, 信息论, 计算数学, 初等代数, 初等几何,
        符号逻辑, 集合论, 数理逻辑, 代数方程论, 线性代数, 抽象代数
      en: mathematics, theorem, algebra, geometry, calculus, equation
      fa: ریاضیات, ریاضی, جبر, هندسه
  O3:
    name: {en: Mechanics, zh: 力学, fa: مکانیک}
    clc: O3
    keywords:
      zh: >-
        力学, 流体力学, 湍流, 弹性力学, 应力, 牛顿定律, 达朗伯原理, 量纲分析, 连续介质力学, 变形体力学, 固体力学,
        物理力学, 流变学, 爆炸力学, 运动学, 静力学, 动力学, 弹道学, 分析力学, 解析力学, 陀螺力学, 线性振动,
        非线性振动, 自激振动, 参数振动, 随机振动, 弹性体的振动, 结构振动, 振动测量技术, 理性力学
      en: mechanics, fluid dynamics
      fa: مکانیک
  O4:
    name: {en: Physics, zh: 物理学, fa: فیزیک}
    clc: [O4, O5]
    keywords:
      zh: >-
        物理学, 物理, 量子, 相对论, 粒子, 光学, 电磁, 超导, 原子, 物理学家, 光子, 电子态, 磁场, 散射, 引力,
        光谱, 核物理, 电动力学, 无线电物理学, 真空电子学, 电子物理学, 凝聚态物理学, 半导体物理学, 固体物理学,
        低温物理学, 高温物理学, 分子物理学, 原子物理学, 原子核物理学, 高能物理学
      en: physics, quantum, relativity, particle, physicist
      fa: فیزیک, کوانتوم
  O6:
    name: {en: Chemistry, zh: 化学, fa: شیمی}
    clc: O6
    keywords:
      zh: >-
        化学, 化合物, 催化, 有机化学, 色谱, 分子, 离子, 试剂, 化学原理, 化学实验, 实验化学, 无机化学,
        高分子化学, 高聚物, 物理化学, 化学物理学, 分析化学, 化学元素, 无机化合物, 非金属元素, 金属元素, 放射性元素,
        放射化学, 稀有元素, 分散元素, 脂肪族化合物, 无环化合物, 碳环化合物, 脂环族化合物, 芳香族化合物
      en: chemistry, molecule, compound, chemist, catalysis
      fa: شیمی, مولکول
  O7:
    name: {en: Crystallography, zh: 晶体学, fa: بلورشناسی}
    clc: O7
    keywords:
      zh: >-
        晶体学, 晶体, 晶格, 衍射, 几何晶体学, 晶体物理, 晶体化学, 非晶态, 类晶态, 晶体结构, 晶体缺陷, 晶体生长,
        晶体对称性, 倒易点阵, 晶体外形, 晶体投影, 衍射实验, 结构分析, 晶体物理实验, 晶体结构数据, 结构报告,
        系统晶体化学, 丝缕结构, 无定形态, 琉璃态, 孪生晶体, 晶粒间界, 粒度分布, 晶体中的应力, 点缺陷
      en: crystallography
      fa: بلورشناسی

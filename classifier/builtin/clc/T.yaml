name: {en: Industrial technology, zh: 工业技术, fa: فناوری صنعتی}
clc: T
keywords:
  zh: 工业技术, 工程师
  en: industrial technology, engineering
  fa: فناوری صنعتی, مهندسی
children:
  T-0:
    name: {en: Theory of technology, zh: 工业技术理论, fa: نظریه فناوری}
    clc: T-0
    children:
      T-01:
        name: {en: Technology policy, zh: 方针、政策及其阐述}
        clc: T-01
      T-09:
        name: {en: History of technology, zh: 工业技术发展史}
        clc: T-09
  T-1:
    name: {en: State of technology, zh: 工业技术现状与发展, fa: وضعیت فناوری}
    clc: T-1
    children:
      T-18:
        name: {en: Patents, zh: 专利}
        clc: T-18
        keywords:
          zh: 专利
          en: patents
      T-19:
        name: {en: Inventions, zh: 先进经验、创造发明}
        clc: T-19
  T-2:
    name: {en: Technical bodies and conferences, zh: 机构、团体、会议, fa: نهادها و همایش‌های فنی}
    clc: T-2
    children:
      T-29:
        name: {en: Engineers and technicians, zh: 工程技术人员}
        clc: T-29
  T-6:
    name: {en: Technical reference works, zh: 参考工具书, fa: مراجع فنی}
    clc: T-6
    children:
      T-62:
        name: {en: Technical handbooks, zh: 工程师手册、技术手册}
        clc: T-62
      T-63:
        name: {en: Product catalogues, zh: 产品目录、样本}
        clc: T-63
      T-65:
        name: {en: Industrial standards, zh: 工业规程与标准}
        clc: T-65
  TB:
    name: {en: General technology, zh: 一般工业技术, fa: فناوری عمومی}
    clc: TB
    keywords:
      zh: 复合材料, 纳米材料, 制冷, 包装
      en: nanomaterial, refrigeration
      fa: فناوری عمومی
    children:
      TB1:
        name: {en: Engineering science, zh: 工程基础科学}
        clc: TB1
        keywords:
          zh: 工程数学, 工程力学, 工程物理学, 工程化学, 工程天文学, 工程仿生学, 人体工程学
      TB2:
        name: {en: Engineering design and drawing, zh: 工程设计与测绘}
        clc: TB2
        keywords:
          zh: 工程设计, 工程测量, 工程制图, 工程模拟
      TB3:
        name: {en: Engineering materials, zh: 工程材料学}
        clc: TB3
        keywords:
          zh: 工程材料学, 复合材料, 功能材料, 耐高温材料, 耐低温材料, 耐腐蚀材料, 智能材料, 特种结构材料
          en: engineering materials
      TB4:
        name: {en: General industrial equipment, zh: 工业通用技术与设备}
        clc: TB4
        keywords:
          zh: 爆破技术, 密封技术, 薄膜技术, 粉末技术, 工业设计, 包装工程
      TB5:
        name: {en: Acoustic engineering, zh: 声学工程}
        clc: TB5
        keywords:
          zh: 声学工程, 声学仪器, 声学测量, 电声工程, 超声工程, 水声工程, 光声工程
          en: acoustic engineering
      TB6:
        name: {en: Refrigeration, zh: 制冷工程}
        clc: TB6
        keywords:
          zh: 制冷工程, 制冷材料, 制冷机械, 制冷技术
          en: refrigeration
      TB7:
        name: {en: Vacuum technology, zh: 真空技术}
        clc: TB7
        keywords:
          zh: 真空技术, 真空材料, 真空获得技术, 真空测试
          en: vacuum technology
      TB8:
        name: {en: Photographic technology, zh: 摄影技术}
        clc: TB8
        keywords:
          zh: 摄影技术, 拍摄技术, 感光材料, 摄影机具, 洗印技术
          en: photographic technology
      TB9:
        name: {en: Metrology, zh: 计量学}
        clc: TB9
        keywords:
          zh: >-
            计量学, 计量单位, 单位制, 几何量计量, 力学计量, 热学计量, 声学计量, 光学计量, 无线电计量, 电离辐射,
            放射性计量, 物理化学计量
          en: metrology
  TD:
    name: {en: Mining, zh: 矿业工程, fa: مهندسی معدن}
    clc: TD
    keywords:
      zh: >-
        矿业工程, 煤矿, 矿井, 采矿, 矿山, 瓦斯, 巷道, 矿区, 煤炭, 矿产, 煤层, 采煤, 矿工, 矿业, 选煤,
        井下, 开采
      en: mining, mine, coal mining
      fa: مهندسی معدن, معدن
    children:
      TD-0:
        name: {en: Theory of mining, zh: 矿业工程理论与方法论}
        clc: TD-0
      TD1:
        name: {en: Mine geology and surveying, zh: 矿山地质与测量}
        clc: TD1
        keywords:
          zh: 矿山地质, 矿床学, 矿井地质, 露天矿地质, 生产地质勘探, 矿山环境地质, 矿山测量
      TD2:
        name: {en: Mine design and construction, zh: 矿山设计与建设}
        clc: TD2
        keywords:
          zh: 矿山设计, 矿山地面建设, 凿岩爆破工程, 井巷工程
      TD3:
        name: {en: Rock pressure and support, zh: 矿山压力与支护}
        clc: TD3
        keywords:
          zh: 矿山压力, 岩层移动, 矿井支护
      TD4:
        name: {en: Mining machinery, zh: 矿山机械}
        clc: TD4
        keywords:
          zh: 矿山机械, 勘探机械, 钻孔机, 采掘机械, 选矿机械
          en: mining machinery
      TD5:
        name: {en: Mine haulage, zh: 矿山运输与设备}
        clc: TD5
        keywords:
          zh: 矿山运输, 井下运输, 矿井提升, 井口设备, 斜井运输, 地面运输, 露天矿运输, 矿外运输
          en: mine haulage
      TD6:
        name: {en: Mine electrics, zh: 矿山电工}
        clc: TD6
        keywords:
          zh: 矿山电工, 矿山输电, 矿山电气照明, 矿山信号
          en: mine electrics
      TD7:
        name: {en: Mine safety, zh: 矿山安全与劳动保护}
        clc: TD7
        keywords:
          zh: 矿山安全, 劳动保护, 矿井大气, 矿井通风, 岩石沉陷, 安全措施, 矿山排水, 矿山防火, 矿山事故, 矿山卫生, 劳动安全
          en: mine safety
      TD8:
        name: {en: Mining methods, zh: 矿山开采}
        clc: TD8
        keywords:
          zh: 矿山开采, 煤矿开采, 油页岩开采, 金属矿开采, 非金属矿开采, 矿区复田
          en: mining methods
      TD9:
        name: {en: Ore dressing, zh: 选矿}
        clc: TD9
        keywords:
          zh: 选矿, 选矿流程, 金属矿选矿, 非金属矿选矿
          en: ore dressing
      TD98:
        name: {en: Use of mineral resources, zh: 矿产资源的综合利用}
        clc: TD98
        keywords:
          zh: 黑色金属矿产, 贵重金属矿产, 放射矿产, 燃料矿产, 非金属矿产
  TE:
    name: {en: Oil and gas, zh: 石油、天然气工业, fa: نفت و گاز}
    clc: TE
    keywords:
      zh: 天然气工业, 石油, 天然气, 油田, 钻井, 原油, 炼油, 油藏
      en: petroleum, oilfield, refinery
      fa: نفت, پالایشگاه
    children:
      TE0:
        name: {en: Energy and energy saving, zh: 能源与节能}
        clc: TE0
        keywords:
          zh: 能源计算, 能源调查, 能源综合利用
      TE1:
        name: {en: Oil and gas exploration, zh: 石油、天然气地质与勘探}
        clc: TE1
        keywords:
          zh: 天然气地质, 天然气调查, 油矿地质, 油气田测量, 储量计算, 新技术在石油
      TE2:
        name: {en: Well drilling, zh: 钻井工程}
        clc: TE2
        keywords:
          zh: 钻井工程, 钻井设计, 钻井工艺, 油层损害, 井身质量, 固井质量检查, 中途测试, 钻井安全生产, 复杂情况处理
          en: well drilling
      TE3:
        name: {en: Oil and gas production, zh: 油气田开发与开采}
        clc: TE3
        keywords:
          zh: 油气田开发, 油田开发, 油藏工程, 采油工程, 气田开发, 开采安全技术
      TE4:
        name: {en: Oilfield construction, zh: 油气田建设工程}
        clc: TE4
        keywords:
          zh: 工厂设计, 力能供应, 照明设备, 生产技术安全
          en: oilfield construction
      TE5:
        name: {en: Offshore oil and gas, zh: 海上油气田勘探与开发}
        clc: TE5
        keywords:
          zh: 开发安全技术
      TE6:
        name: {en: Oil and gas refining, zh: 石油、天然气加工工业}
        clc: TE6
        keywords:
          zh: 石油炼制, 天然气加工, 石油化学工业, 人造石油, 油气加工厂
      TE8:
        name: {en: Oil and gas storage and pipelines, zh: 石油、天然气储存与运输}
        clc: TE8
        keywords:
          zh: 天然气储存, 组分测定, 油气储存, 油气输送, 油气储存损耗, 预防措施, 矿场油气集输
      TE9:
        name: {en: Oilfield machinery, zh: 石油机械设备与自动化}
        clc: TE9
        keywords:
          zh: 石油机械设备, 自动化, 钻井机械设备
          en: oilfield machinery
  TF:
    name: {en: Metallurgy, zh: 冶金工业, fa: متالورژی}
    clc: TF
    keywords:
      zh: 冶金工业, 冶金, 炼钢, 高炉, 钢铁, 冶炼
      en: metallurgy, steelmaking, smelting
      fa: متالورژی, فولاد
    children:
      TF0:
        name: {en: Metallurgy in general, zh: 一般性问题}
        clc: TF0
        keywords:
          zh: 冶金原理, 冶炼计算, 冶炼试验, 冶炼原料, 矿石预处理, 冶金燃料, 冶金炉, 冶金工厂
      TF1:
        name: {en: Metallurgical processes, zh: 冶金技术}
        clc: TF1
        keywords:
          zh: >-
            冶金技术, 提炼冶金, 化学冶金, 粉末冶金, 金属陶瓷工艺, 真空冶金, 电渣重熔, 原子能冶金, 纤维冶金, 卤素冶金,
            微生物冶金
          en: metallurgical processes
      TF3:
        name: {en: Metallurgical machinery, zh: 冶金机械、冶金生产自动化}
        clc: TF3
        keywords:
          zh: 冶金机械, 钢铁冶炼机械, 生产自动化, 炼铁机械, 炼钢机械, 有色冶金机械, 粉末冶金机械
          en: metallurgical machinery
      TF4:
        name: {en: Ferrous metallurgy, zh: 钢铁冶炼（黑色金属冶炼）（总论）}
        clc: TF4
        keywords:
          zh: 钢铁冶炼, 黑色金属冶炼
          en: ferrous metallurgy
      TF5:
        name: {en: Ironmaking, zh: 炼铁}
        clc: TF5
        keywords:
          zh: 炼铁, 高炉熔冶过程, 高炉操作, 炼铁炉, 炼铁厂, 炼铁产品
          en: ironmaking
      TF6:
        name: {en: Ferroalloys, zh: 铁合金冶炼}
        clc: TF6
        keywords:
          zh: 铁合金冶炼
          en: ferroalloys
      TF7:
        name: {en: Steelmaking, zh: 炼钢}
        clc: TF7
        keywords:
          zh: >-
            炼钢, 转炉炼钢, 氧气转炉炼钢, 平炉炼钢, 电炉炼钢, 混合炼钢, 真空炼钢, 钢的电渣重熔, 早期炼钢法, 炼钢炉,
            炼钢厂, 钢液二次精炼, 炉外处理
          en: steelmaking
      TF79:
        name: {en: Other ferrous metals, zh: 其他黑色金属冶炼}
        clc: TF79
      TF8:
        name: {en: Non-ferrous metallurgy, zh: 有色金属冶炼}
        clc: TF8
        keywords:
          zh: 有色金属冶炼, 重金属冶炼, 轻金属冶炼, 贵金属, 铂族金属冶炼, 稀有金属冶炼
          en: non-ferrous metallurgy
  TG:
    name: {en: Metalworking, zh: 金属学与金属工艺, fa: فلزکاری}
    clc: TG
    keywords:
      zh: 金属学, 金属工艺, 合金, 焊接, 铸造, 热处理, 机床, 模具, 切削
      en: metalworking, alloy, welding, machining
      fa: فلزکاری, جوشکاری
    children:
      TG1:
        name: {en: Metallography and heat treatment, zh: 金属学与热处理}
        clc: TG1
        keywords:
          zh: 金属学, 热处理, 物理冶金, 合金学, 金属腐蚀, 金属表面处理
      TG2:
        name: {en: Metal casting, zh: 铸造}
        clc: TG2
        keywords:
          zh: 铸造, 铸造原材料, 铸造机械设备, 铸造工艺, 特种铸造, 铸铁件铸造, 钢件铸造, 合金铸造, 铸造车间, 有色金属铸造
          en: metal casting
      TG3:
        name: {en: Metal forming, zh: 金属压力加工}
        clc: TG3
        keywords:
          zh: 金属压力加工, 冷冲压, 钣金加工, 高能成型
          en: metal forming
      TG4:
        name: {en: Welding, zh: 焊接、金属切割及金属粘接}
        clc: TG4
        keywords:
          zh: 金属切割, 金属粘接, 焊接材料, 焊接设备, 焊接工艺
          en: welding
      TG5:
        name: {en: Machining and machine tools, zh: 金属切削加工及机床}
        clc: [TG5, TG6]
        keywords:
          zh: >-
            金属切削加工, 车削加工, 钻削加工, 镗削加工, 铣削加工, 刨削加工, 锯削加工, 拉削加工, 磨削加工, 齿轮加工,
            齿轮机床, 螺纹加工, 螺纹加工机床, 刻线加工, 刻线机, 仪表加工, 仪表机床, 组合机床, 程序控制机床, 数控机床,
            特种加工机床
      TG7:
        name: {en: "Cutting tools, abrasives and dies", zh: 刀具、磨料、磨具、夹具、模具和手工具}
        clc: TG7
        keywords:
          zh: 手工具
      TG8:
        name: {en: Tolerances and gauging, zh: 公差与技术测量及机械量仪}
        clc: TG8
        keywords:
          zh: >-
            技术测量, 机械量仪, 长度测量, 角度测量, 形位偏差测量, 表面光洁度, 表面粗糙度, 的测量, 螺纹测量, 齿轮测量,
            自动量仪, 光学量仪
      TG9:
        name: {en: Bench work and assembly, zh: 钳工工艺与装配工艺}
        clc: TG9
        keywords:
          zh: 钳工工艺, 装配工艺, 机器装配, 机器安装法, 包装技术, 产品标识
  TH:
    name: {en: Machinery and instruments, zh: 机械、仪表工业, fa: ماشین‌آلات و ابزار دقیق}
    clc: TH
    keywords:
      zh: 仪表工业, 机械, 轴承, 齿轮, 液压, 仪表
      en: machinery, bearing, hydraulic
    children:
      TH-3:
        name: {en: Methods of mechanical engineering, zh: 机械仪表工业研究方法、工作方法}
        clc: TH-3
      TH11:
        name: {en: Theory of machines, zh: 机械学（机械设计基础理论）}
        clc: TH11
        keywords:
          zh: 机械原理, 机械动力学, 机械强度, 机械精确度, 机械摩擦
      TH12:
        name: {en: Machine design, zh: 机械设计、计算与制图}
        clc: TH12
        keywords:
          zh: 机械设计, 机械计算, 机械公差, 技术测量, 机械制图, 机械模型
          en: machine design
      TH13:
        name: {en: Machine parts and transmissions, zh: 机械零件及传动装置}
        clc: TH13
        keywords:
          zh: 机械零件, 传动装置, 联接零件, 转动机件, 控制机件, 液压传动, 气压传动
      TH14:
        name: {en: Materials for machines, zh: 机械制造用材料}
        clc: TH14
        keywords:
          en: materials for machines
      TH16:
        name: {en: Machine manufacture, zh: 机械制造工艺}
        clc: TH16
        keywords:
          zh: 机械制造工艺, 工艺设计, 成组工艺, 柔性制造系统, 柔性制造单元
          en: machine manufacture
      TH17:
        name: {en: Machine maintenance, zh: 机械运行与维修}
        clc: TH17
        keywords:
          zh: 机械运行
          en: machine maintenance
      TH18:
        name: {en: Machine shops, zh: 机械工厂（车间）}
        clc: TH18
        keywords:
          zh: 机械工厂, 车间, 设备安装, 力能供应, 生产技术安全
          en: machine shops
      TH2:
        name: {en: Cranes and conveyors, zh: 起重机械与运输机械}
        clc: TH2
        keywords:
          zh: 起重机械, 运输机械, 装卸机械
      TH3:
        name: {en: Pumps, zh: 泵}
        clc: TH3
        keywords:
          zh: 叶片式泵, 容积泵, 内燃泵, 水锤泵, 电磁泵, 液体金属泵, 真空泵
          en: pumps
      TH4:
        name: {en: Compressors, zh: 气体压缩与输送机械}
        clc: TH4
        keywords:
          zh: 气体压缩, 输送机械, 压缩空气工程, 通风机, 鼓风机, 压缩机, 压气机, 压力容器
          en: compressors
      TH6:
        name: {en: Special machinery, zh: 专用机械与设备}
        clc: TH6
      TH7:
        name: {en: Instruments and meters, zh: 仪器、仪表}
        clc: TH7
        keywords:
          zh: >-
            计量仪器, 坐标器, 计算机具, 计数器, 光学仪器, 天文仪器, 地球科学仪器, 医药卫生器械, 生物科学, 农林科学仪器,
            成分分析仪器, 质谱仪, 波谱仪, 能谱仪, 显示仪表, 材料试验机, 试验仪器
  TJ:
    name: {en: Weapons industry, zh: 武器工业, fa: صنایع تسلیحاتی}
    clc: TJ
    keywords:
      zh: 武器工业, 弹道, 弹丸, 引信, 火炮
      en: weapons industry, ballistics, ammunition
      fa: صنایع تسلیحاتی
    children:
      TJ-9:
        name: {en: Economics of the weapons industry, zh: 武器工业经济}
        clc: TJ-9
      TJ0:
        name: {en: Weapons in general, zh: 一般性问题}
        clc: TJ0
        keywords:
          zh: 测试技术, 制造厂
      TJ2:
        name: {en: Firearms, zh: 枪械}
        clc: TJ2
        keywords:
          zh: >-
            枪械, 转轮枪, 冲锋枪, 重机枪, 两用机枪, 高射机枪, 大口径机枪, 坦克机枪, 舰用机枪, 航空机枪, 特种用途,
            特殊性能枪, 冷兵器, 榴弹发射器, 枪榴弹发射器
          en: firearms
      TJ3:
        name: {en: Artillery, zh: 火炮}
        clc: TJ3
        keywords:
          zh: >-
            火炮, 迫击炮, 无座力炮, 榴弹炮, 加农炮, 高射炮, 高射机关炮, 超级炮, 反坦克炮, 坦克炮, 航空炮, 火箭炮,
            海岸炮, 铁道炮, 原子炮
          en: artillery
      TJ4:
        name: {en: Ammunition and fuzes, zh: 弹药、引信、火工品}
        clc: TJ4
        keywords:
          zh: 火工品
      TJ5:
        name: {en: Explosives, zh: 爆破器材、烟火器材、火炸药}
        clc: TJ5
        keywords:
          zh: 爆破器材, 烟火器材, 火炸药
          en: explosives
      TJ6:
        name: {en: Underwater weapons, zh: 水中兵器}
        clc: TJ6
        keywords:
          zh: 水中兵器, 深水炸弹, 发射装置, 反潜武器
          en: underwater weapons
      TJ7:
        name: {en: Rockets and missiles, zh: 火箭、导弹}
        clc: TJ7
        keywords:
          zh: 火箭筒, 火箭炮, 火箭弹
      TJ8:
        name: {en: "Combat vehicles, ships and aircraft", zh: 战车、战舰、战机、航天武器}
        clc: TJ8
        keywords:
          zh: 航天武器
      TJ9:
        name: {en: Nuclear and special weapons, zh: 核武器与其他特种武器及其防护设备}
        clc: TJ9
        keywords:
          zh: 核武器, 防护设备, 生物武器, 激光武器, 声学武器, 防护武器, 等离子武器
  TK:
    name: {en: Energy and power engineering, zh: 能源与动力工程, fa: مهندسی انرژی}
    clc: TK
    keywords:
      zh: >-
        动力工程, 能源, 锅炉, 汽轮机, 太阳能, 风能, 柴油机, 节能, 沼气, 可再生能源, 新能源, 热能, 燃烧, 能耗,
        换热, 供热, 发电量, 燃料
      en: boiler, solar energy, renewable
      fa: مهندسی انرژی, انرژی
    children:
      TK0:
        name: {en: Energy in general, zh: 一般性问题}
        clc: TK0
        keywords:
          zh: 蓄能技术, 动力机械, 动力厂
      TK1:
        name: {en: Thermal engineering, zh: 热力工程、热机}
        clc: TK1
        keywords:
          zh: 热力工程, 气体透平, 涡轮机
          en: thermal engineering
      TK2:
        name: {en: Steam power, zh: 蒸汽动力工程}
        clc: TK2
        keywords:
          zh: 蒸汽动力工程, 蒸汽锅炉, 蒸汽机, 蒸汽轮机, 蒸汽透平, 汽轮机, 蒸汽动力工厂
          en: steam power
      TK3:
        name: {en: Thermal measurement and control, zh: 热工量测和热工自动控制}
        clc: TK3
        keywords:
          zh: 热工量测, 热工自动控制, 量测技术
      TK4:
        name: {en: Internal combustion engines, zh: 内燃机}
        clc: TK4
        keywords:
          zh: 内燃机, 汽油机, 柴油机, 复合式发动机, 燃气轮机, 燃气透平, 喷气推进器, 火箭发动机
          en: internal combustion engines
      TK5:
        name: {en: Solar and geothermal heat, zh: 特殊热能及其机械}
        clc: TK5
        keywords:
          zh: 特殊热能, 太阳能技术, 地下热能, 地下热能机械
      TK6:
        name: {en: Bioenergy, zh: 生物能及其利用}
        clc: TK6
        keywords:
          zh: 生物能
          en: bioenergy
      TK7:
        name: {en: Water power machinery, zh: 水能、水力机械}
        clc: TK7
        keywords:
          zh: 水力机械, 水力原动机, 水轮机, 水能的利用
          en: water power machinery
      TK8:
        name: {en: Wind power, zh: 风能、风力机械}
        clc: TK8
        keywords:
          zh: 风力机械, 风能的贮存, 风能的利用
          en: wind power
      TK91:
        name: {en: Hydrogen energy, zh: 氢能及其利用}
        clc: TK91
        keywords:
          en: hydrogen energy
  TL:
    name: {en: Nuclear technology, zh: 原子能技术, fa: فناوری هسته‌ای}
    clc: TL
    keywords:
      zh: 原子能技术, 核电, 反应堆, 核能, 核燃料
      en: nuclear technology, nuclear reactor, uranium
      fa: فناوری هسته‌ای, راکتور
    children:
      TL1:
        name: {en: Theory of nuclear technology, zh: 基础理论}
        clc: TL1
        keywords:
          zh: 原子能物理, 放射性化学, 辐射化学
      TL2:
        name: {en: Nuclear fuel, zh: 核燃料及其生产}
        clc: TL2
        keywords:
          zh: 核燃料, 铀燃料的生产, 钍燃料的生产, 乏燃料后处理, 核燃料的分析
          en: nuclear fuel
      TL3:
        name: {en: Reactor engineering, zh: 核反应堆工程}
        clc: TL3
        keywords:
          zh: 核反应堆工程, 反应堆物理, 反应堆材料, 反应堆部件, 反应堆安全, 反应堆设计, 反应堆运行
          en: reactor engineering
      TL4:
        name: {en: Reactors and nuclear power stations, zh: 各种核反应堆、核电厂}
        clc: TL4
        keywords:
          zh: 核电厂, 核电站
      TL5:
        name: {en: Particle accelerators, zh: 加速器}
        clc: TL5
        keywords:
          zh: 加速器, 高压倍加器, 静电加速器, 直线加速器, 循环加速器, 重离子加速器, 粒子工厂, 储存环, 对头碰
          en: particle accelerators
      TL6:
        name: {en: Controlled fusion, zh: 受控热核反应（聚变反应理论及实验装置）}
        clc: TL6
        keywords:
          zh: 受控热核反应, 实验装置, 聚变工程技术, 热核装置, 热核反应堆, 聚变堆, 等离子体诊断, 实验技术
          en: controlled fusion
      TL7:
        name: {en: Radiation protection, zh: 辐射防护}
        clc: TL7
        keywords:
          zh: 辐射防护, 辐射剂量学, 辐射事故, 核设施, 核试验的防护, 辐射源的防护
          en: radiation protection
      TL8:
        name: {en: Radiation detectors, zh: 粒子探测技术、辐射探测技术与核仪器仪表}
        clc: TL8
        keywords:
          zh: 粒子探测技术, 辐射探测技术, 核仪器仪表, 仪器仪表, 核电子学仪器, 放射性计量学, 计量技术
          en: radiation detectors
      TL91:
        name: {en: Nuclear explosions, zh: 核爆炸}
        clc: TL91
        keywords:
          zh: 核爆炸
          en: nuclear explosions
      TL92:
        name: {en: Radioisotope production, zh: 放射性同位素的生产与制备}
        clc: TL92
        keywords:
          en: radioisotope production
      TL929:
        name: {en: Radiation sources, zh: 辐射源}
        clc: TL929
        keywords:
          zh: 辐射源
          en: radiation sources
      TL93:
        name: {en: Handling of radioactive materials, zh: 放射性物质的包装、运输和贮存}
        clc: TL93
        keywords:
          zh: 运输方式
      TL94:
        name: {en: Radioactive waste, zh: 放射性废物管理及综合利用}
        clc: TL94
        keywords:
          zh: 综合利用, 放射性废物, 核设施退役, 核设施, 设备的去污
          en: radioactive waste
      TL99:
        name: {en: Uses of nuclear technology, zh: 原子能技术的应用}
        clc: TL99
  TM:
    name: {en: Electrical engineering, zh: 电工技术, fa: مهندسی برق}
    clc: TM
    keywords:
      zh: 电工技术, 电力, 电网, 电机, 变压器, 电压, 发电, 电池
      en: electrical engineering, voltage, power grid, battery
      fa: مهندسی برق, نیروگاه
    children:
      TM0:
        name: {en: Electrical engineering in general, zh: 一般性问题}
        clc: TM0
        keywords:
          zh: 电工设计, 电工安装技术, 电工保养, 电工安全
      TM1:
        name: {en: Electrical theory, zh: 电工基础理论}
        clc: TM1
        keywords:
          zh: 电工单位, 电工计算
          en: electrical theory
      TM2:
        name: {en: Electrical materials, zh: 电工材料}
        clc: TM2
        keywords:
          zh: >-
            电工材料, 绝缘材料, 电介质, 强性介质, 压电介质, 半导体材料, 导电材料, 微波吸收材料, 超导体, 超导体材料,
            磁性材料, 铁氧体, 电工陶瓷材料
          en: electrical materials
      TM3:
        name: {en: Electric machines, zh: 电机}
        clc: TM3
        keywords:
          zh: 电机, 发电机, 大型发电机组, 电动机, 直流电机, 交流电机, 特殊电机, 无接点电机, 超导体电机, 微电机
          en: electric machines
      TM4:
        name: {en: Transformers and converters, zh: 变压器、变流器及电抗器}
        clc: TM4
        keywords:
          zh: 变压器, 变流器, 电抗器, 电力变压器, 稳定器, 互感器
      TM5:
        name: {en: Switchgear, zh: 电器}
        clc: TM5
        keywords:
          zh: >-
            电器, 高压电器, 低压电器, 电容器, 电阻器, 电位器, 电感器, 扼流圈, 开关电器, 断路器, 控制器, 接触器,
            起动器, 电磁铁, 继电器, 成套电器
          en: switchgear
      TM6:
        name: {en: Power stations, zh: 发电、发电厂}
        clc: TM6
        keywords:
          zh: 发电厂, 电能学, 变电所, 配电设备, 电气接线
          en: power stations
      TM7:
        name: {en: Power transmission and grids, zh: 输配电工程、电力网及电力系统}
        clc: TM7
        keywords:
          zh: 输配电工程, 电力网, 电力系统, 输配电技术
      TM8:
        name: {en: High voltage, zh: 高电压技术}
        clc: TM8
        keywords:
          zh: 高电压技术, 高压安全, 测量技术, 过电压, 高电压
          en: high voltage
      TM91:
        name: {en: Batteries and direct generation, zh: 独立电源技术（直接发电）}
        clc: TM91
        keywords:
          zh: >-
            独立电源技术, 直接发电, 化学电源, 燃料电池, 蓄电池, 温差电池, 温差发电器, 光电池, 热离子, 热电子换能器,
            磁流体发电, 电流体发电, 电气体发电, 超导体发电, 核能换能器
      TM92:
        name: {en: Uses of electricity, zh: 电气化、电能应用}
        clc: TM92
        keywords:
          zh: 电力拖动, 电气传动, 电力牵引, 电气照明, 家用电器, 农村电气化
      TM93:
        name: {en: Electrical measurement, zh: 电气测量技术及仪器}
        clc: TM93
        keywords:
          zh: 电气测量技术, 微波测量, 数字式测量, 电数量的测量, 集中参数, 磁数量测量, 电磁场强度, 信号强度, 模拟测试装置
          en: electrical measurement
  TN:
    name: {en: Electronics and telecommunications, zh: 无线电电子学、电信技术, fa: الکترونیک و مخابرات}
    clc: TN
    keywords:
      zh: >-
        无线电电子学, 电信技术, 电子, 通信, 芯片, 电路, 半导体, 天线, 电信, 光纤, 手机, 宽带, 电子产品,
        电子工业, 元器件, 通信网, 信号处理, 射频, 微波, 电话, 运营商, 集成电路, 晶体管
      en: semiconductor, circuit, antenna, telecom
      fa: تراشه
    children:
      TN-9:
        name: {en: Economics of the electronics industry, zh: 电子工业经济}
        clc: TN-9
      TN0:
        name: {en: Electronics in general, zh: 一般性问题}
        clc: TN0
        keywords:
          zh: 测试技术, 无线电工厂
      TN1:
        name: {en: Vacuum electronics, zh: 真空电子技术}
        clc: TN1
        keywords:
          zh: 真空电子技术, 电子管, 微波电子管, 气体放电器件, 离子管, 电子束器件, 阴极射线管, 光电器件, 光电管, 电子光学仪器
          en: vacuum electronics
      TN2:
        name: {en: Optoelectronics and lasers, zh: 光电子技术、激光技术}
        clc: TN2
        keywords:
          zh: >-
            光电子技术, 激光技术, 红外技术, 夜视技术, 夜视仪, 紫外技术, 微波激射技术, 波导光学, 集成光学, 全息术,
            显示技术
      TN3:
        name: {en: Semiconductors, zh: 半导体技术}
        clc: TN3
        keywords:
          zh: >-
            半导体技术, 半导体二极管, 半导体三极管, 晶体管, 晶闸管, 可控硅, 半导体整流器, 热敏电阻, 霍尔器件, 发光器件,
            压电器件, 场效应器件, 体效应器件
          en: semiconductors
      TN4:
        name: {en: Microelectronics and integrated circuits, zh: 微电子学、集成电路（IC）}
        clc: TN4
        keywords:
          zh: >-
            微电子学, 集成电路, 印刷电路, 微模组件, 固体电路, 膜集成电路, 混合集成电路, 真空集成电路, 光学集成电路,
            集成光路, 专用集成电路, 功能块, 分子电路
      TN6:
        name: {en: Electronic components, zh: 电子元件、组件}
        clc: TN6
        keywords:
          zh: 电子元件, 微波元件, 微波过渡元件, 电声器件, 声光器件
          en: electronic components
      TN7:
        name: {en: Electronic circuits, zh: 基本电子电路}
        clc: TN7
        keywords:
          zh: >-
            基本电子电路, 电子电路, 变能器, 滤波技术, 滤波器, 均衡器, 衰减器, 衰耗器, 放大技术, 放大器, 功率合成器,
            频率合成技术, 频率合成器, 振荡技术, 振荡器, 调制技术, 调制器, 解调技术, 解调器, 倍频器, 分频器, 变频器,
            脉冲技术, 脉冲电路, 数字电路
          en: electronic circuits
      TN8:
        name: {en: Radio equipment, zh: 无线电设备、电信设备}
        clc: TN8
        keywords:
          zh: 无线电设备, 电信设备, 馈线设备, 传输线, 发送设备, 发射机, 接收设备, 无线电收音机, 终端设备
          en: radio equipment
      TN91:
        name: {en: Communications, zh: 通信}
        clc: TN91
        keywords:
          zh: >-
            通信, 交换机, 光通信, 信道, 编码, 电声技术, 语音信号处理, 有线通信, 通信线路工程, 通信系统, 传输系统,
            通信网, 通信保密, 通信安全, 数据通信, 图像通信, 多媒体通信
          en: communications
      TN92:
        name: {en: Wireless communications, zh: 无线通信}
        clc: TN92
        keywords:
          zh: >-
            无线通信, 移动通信, 基站, 5G, CDMA, 无线电话, 无线电报, 无线电, 无线电台, 微波通信, 散射通信,
            卫星通信, 宇宙通信, 波导通信, 毫米波通信, 光波通信, 激光通信, 水下通信, 声纳通信, 地下通信, 岩层通信,
            中微子束通信
          en: wireless communications
      TN93:
        name: {en: Radio broadcasting technology, zh: 广播}
        clc: TN93
        keywords:
          zh: 广播, 广播中心, 广播电台, 广播站, 有线广播, 无线广播, 立体声广播, 超短波广播, 卫星广播, 节目传送
          en: radio broadcasting technology
      TN94:
        name: {en: Television technology, zh: 电视}
        clc: TN94
        keywords:
          zh: >-
            电视, 电视光学, 电视扫描系统, 电视同步系统, 录像系统, 放像系统, 电视偏转, 聚焦系统, 电视中心, 电视设备,
            用途分, 制式交换, 国际节目交换, 电视测量, 测量仪器, 电视传真
          en: television technology
      TN95:
        name: {en: Radar, zh: 雷达}
        clc: TN95
        keywords:
          zh: 雷达, 雷达原理, 雷达跟踪系统, 雷达监控, 保护系统, 雷达系统模拟, 雷达的可靠性, 雷达设备, 雷达站
          en: radar
      TN96:
        name: {en: Radio navigation, zh: 无线电导航}
        clc: TN96
        keywords:
          zh: 无线电导航, 控制系统, 导航设备, 导航台
          en: radio navigation
      TN97:
        name: {en: Electronic countermeasures, zh: 电子对抗（干扰及抗干扰）}
        clc: TN97
        keywords:
          zh: 电子对抗, 抗干扰, 反侦察, 反干扰, 雷达电子对抗, 通信电子对抗, 红外电子对抗, 激光电子对抗, 通信干扰设备
          en: electronic countermeasures
      TN99:
        name: {en: Uses of electronics, zh: 无线电电子学的应用}
        clc: TN99
  TP:
    name: {en: Automation and computing, zh: 自动化技术、计算机技术, fa: خودکارسازی و رایانه}
    clc: TP
    keywords:
      zh: >-
        自动化技术, 计算机技术, 计算机, 自动化, 算法, 计算机系统, 仿真, 建模, 自动控制, 智能, 信息系统, 模块,
        实时
      en: computer, algorithm
      fa: کامپیوتر, الگوریتم
    children:
      TP1:
        name: {en: Theory of automation, zh: 自动化基础理论, fa: نظریه خودکارسازی}
        clc: TP1
        keywords:
          zh: >-
            人工智能, 神经网络, 机器学习, 控制理论, 专家系统, 遗传算法, 模糊控制, 鲁棒, 鲁棒性, 自适应控制, 最优控制,
            状态反馈, 非线性系统, 线性系统, 系统辨识, 闭环系统, 观测器, 时滞, 控制律, 模式识别, 知识库, 推理机,
            深度学习, 学习算法, 模糊逻辑, 智能体, 滑模, 预测控制
          en: artificial intelligence, machine learning
          fa: هوش مصنوعی
      TP2:
        name: {en: Automation technology and equipment, zh: 自动化技术及设备, fa: تجهیزات خودکارسازی}
        clc: TP2
        keywords:
          zh: >-
            自动化技术, 机器人, 传感器, 控制器, 控制系统, PLC, 自动化系统, 伺服, 过程控制, 单片机, 数据采集,
            现场总线, 闭环, PID, 调节器, 机械手, 工控, CIMS, 自动化元件, 自动化装置, 机器人技术
          en: robot, sensor
          fa: تجهیزات خودکارسازی, ربات
      TP3:
        name: {en: Computing, zh: 计算技术、计算机技术, fa: رایانه}
        clc: TP3
        keywords:
          zh: >-
            计算技术, 计算机技术, 电脑, 软件, 数据库, 编程, 操作系统, 服务器, 互联网, 程序设计, 网络安全, 浏览器,
            代码, CPU, Windows, Linux, Java, 图像处理, 计算机网络, 用户界面, 应用程序, 软件工程,
            面向对象, 编译器, 数据结构, 分布式, 客户机, 局域网, 计算机辅助, CAD, 多媒体, 处理器, 内存, 存储器,
            并行计算, 源代码, 函数库, 接口, 协议, 路由, 加密, 查询, 字节, 文件系统, 网站, 程序员, 硬盘, 云计算,
            像素, 图形, 进程, 线程, 数据挖掘, 软件系统, 微机
          en: computing, software, database, programming, internet, server, hardware
          fa: رایانه, نرم‌افزار, اینترنت, برنامه‌نویسی
      TP6:
        name: {en: Fluidics, zh: 射流技术（流控技术）}
        clc: TP6
        keywords:
          zh: 射流技术, 流控技术, 射流元件, 射流附件, 检测发信装置, 动力源, 射流控制线路
          en: fluidics
      TP7:
        name: {en: Remote sensing, zh: 遥感技术}
        clc: TP7
        keywords:
          zh: 遥感技术, 遥感方式, 探测仪器
          en: remote sensing
      TP8:
        name: {en: Telecontrol, zh: 远动技术}
        clc: TP8
        keywords:
          zh: 远动技术, 远动元件, 远动化装置, 远程信道, 远动化系统
          en: telecontrol
  TQ:
    name: {en: Chemical industry, zh: 化学工业, fa: صنایع شیمیایی}
    clc: TQ
    keywords:
      zh: 化学工业, 化工, 塑料, 橡胶, 涂料, 树脂, 催化剂
      en: chemical industry, polymer, plastics
      fa: صنایع شیمیایی, پتروشیمی
    children:
      TQ0:
        name: {en: Chemical engineering in general, zh: 一般性问题}
        clc: TQ0
        keywords:
          zh: >-
            化工过程, 物理过程, 物理化学过程, 化学反应过程, 化工原料, 化工机械, 化工生产过程, 产品最后处理, 化工产品,
            化工厂
      TQ11:
        name: {en: Basic inorganic chemicals, zh: 基本无机化学工业}
        clc: TQ11
        keywords:
          zh: 无机酸类生产, 铵盐工业, 氯碱工业, 无机盐工业, 工业气体, 特种气体, 无机过酸, 过酸盐
          en: basic inorganic chemicals
      TQ12:
        name: {en: Non-metal compounds, zh: 非金属元素及其无机化合物化学工业}
        clc: TQ12
        keywords:
          zh: 非金属元素
          en: non-metal compounds
      TQ13:
        name: {en: Metal compounds, zh: 金属元素的无机化合物化学工业}
        clc: TQ13
        keywords:
          zh: 杂多元酸
          en: metal compounds
      TQ15:
        name: {en: Electrochemical industry, zh: 电化学工业}
        clc: TQ15
        keywords:
          zh: 电化学工业, 电解工业, 化学电源, 电镀工业
          en: electrochemical industry
      TQ16:
        name: {en: Electrothermal products, zh: 电热工业、高温制品工业}
        clc: TQ16
        keywords:
          zh: 电热工业, 高温制品工业, 高温电炉, 碳化钙, 的生产, 氰胺钙的生产, 人造宝石, 人造石墨
          en: electrothermal products
      TQ17:
        name: {en: "Cement, glass and ceramics", zh: 硅酸盐工业}
        clc: TQ17
        keywords:
          zh: 硅酸盐工业, 玻璃工业, 水泥工业, 搪玻璃, 衬玻璃, 陶瓷工业, 耐火材料工业, 石棉工业, 人造石, 混凝土, 砼制品
      TQ2:
        name: {en: Basic organic chemicals, zh: 基本有机化学工业}
        clc: TQ2
        keywords:
          zh: 脂肪族化合物, 无环化合物, 的生产, 碳环化合物
          en: basic organic chemicals
      TQ31:
        name: {en: Polymers, zh: 高分子化合物工业（高聚物工业）}
        clc: TQ31
        keywords:
          zh: 高聚物工业, 辅助材料, 生产过程
          en: polymers
      TQ32:
        name: {en: Resins and plastics, zh: 合成树脂与塑料工业}
        clc: TQ32
        keywords:
          zh: 合成树脂, 塑料工业, 缩聚类树脂, 特种塑料, 聚合类树脂, 增强塑料, 填充塑料, 泡沫塑料
      TQ33:
        name: {en: Rubber, zh: 橡胶工业}
        clc: TQ33
        keywords:
          zh: 橡胶工业, 天然橡胶, 合成橡胶, 热塑性弹性体, 再生橡胶, 橡胶制品, 胶乳制品, 胶布制品, 橡胶胶粘剂
          en: rubber
      TQ34:
        name: {en: Synthetic fibres, zh: 化学纤维工业}
        clc: TQ34
        keywords:
          zh: 化学纤维工业, 再生纤维, 合成纤维, 无机纤维
          en: synthetic fibres
      TQ35:
        name: {en: Cellulose processing, zh: 纤维素质的化学加工工业}
        clc: TQ35
        keywords:
          en: cellulose processing
      TQ41:
        name: {en: Solvents and plasticisers, zh: 溶剂与增塑剂的生产}
        clc: TQ41
        keywords:
          zh: 增塑剂的生产, 增塑剂, 有毒溶剂
      TQ42:
        name: {en: Reagents, zh: 试剂与纯化学品的生产}
        clc: TQ42
        keywords:
          zh: 光化学物质, 表面活性剂, 吸附剂, 离子交换剂, 催化剂, 半胶体物质
          en: reagents
      TQ43:
        name: {en: Adhesives, zh: 胶粘剂工业}
        clc: TQ43
        keywords:
          zh: 胶粘剂工业, 动物胶, 植物胶粘剂, 合成胶粘剂
          en: adhesives
      TQ44:
        name: {en: Fertiliser manufacture, zh: 化学肥料工业}
        clc: TQ44
        keywords:
          zh: 化学肥料工业, 复合肥料, 混合肥料, 细菌肥料, 专用肥料
          en: fertiliser manufacture
      TQ45:
        name: {en: Pesticide manufacture, zh: 农药工业}
        clc: TQ45
        keywords:
          zh: 农药工业, 土农药, 杀虫剂, 杀螨剂, 杀菌剂, 杀鼠剂, 除草剂, 微生物农药
          en: pesticide manufacture
      TQ46:
        name: {en: Pharmaceutical manufacture, zh: 制药化学工业}
        clc: TQ46
        keywords:
          zh: 制药化学工业, 抗菌素制造, 维生素制造, 激素制造
          en: pharmaceutical manufacture
      TQ51:
        name: {en: Fuel chemistry, zh: 燃料化学工业（总论）}
        clc: TQ51
        keywords:
          zh: 燃料化学工业, 燃料种类
          en: fuel chemistry
      TQ52:
        name: {en: Coking, zh: 炼焦化学工业}
        clc: TQ52
        keywords:
          zh: 炼焦化学工业, 土法炼焦, 煤的高温干馏, 煤的低温干馏, 中温干馏, 煤炭液化
          en: coking
      TQ53:
        name: {en: Coal chemistry, zh: 煤化学及煤的加工利用}
        clc: TQ53
        keywords:
          zh: 煤化学, 煤的加工利用, 煤的性质, 煤的分析, 煤的燃烧
          en: coal chemistry
      TQ54:
        name: {en: Coal gasification, zh: 煤炭气化工业}
        clc: TQ54
        keywords:
          zh: >-
            煤炭气化工业, 可燃气体, 煤气的种类, 气化原料, 气化设备, 气化工艺, 煤气的分析, 煤气厂, 煤气站, 煤气车间,
            城市煤气供应
          en: coal gasification
      TQ55:
        name: {en: Fuel lighting, zh: 燃料照明工业}
        clc: TQ55
        keywords:
          zh: 燃料照明工业
          en: fuel lighting
      TQ56:
        name: {en: Explosives and matches, zh: 爆炸物工业、火柴工业}
        clc: TQ56
        keywords:
          zh: 爆炸物工业, 火柴工业, 土法制火药, 发射药, 起爆药, 猛性炸药, 点爆材料, 火工术, 灭火器
      TQ57:
        name: {en: Photosensitive materials, zh: 感光材料工业}
        clc: TQ57
        keywords:
          zh: 感光材料工业, 感光乳剂合成, 支持体, 感光材料产品, 产品分析
          en: photosensitive materials
      TQ58:
        name: {en: Magnetic recording materials, zh: 磁性记录材料工业}
        clc: TQ58
        keywords:
          zh: 磁记录材料厂
          en: magnetic recording materials
      TQ59:
        name: {en: Optical recording materials, zh: 光学记录材料工业}
        clc: TQ59
        keywords:
          en: optical recording materials
      TQ61:
        name: {en: Dyes, zh: 染料及中间体工业}
        clc: TQ61
        keywords:
          zh: 中间体工业, 天然染料, 中间体产品
          en: dyes
      TQ62:
        name: {en: Pigments, zh: 颜料工业}
        clc: TQ62
        keywords:
          zh: 颜料工业, 消色颜料, 彩色颜料, 体质颜料, 金属颜料, 有机颜料, 专用颜料
          en: pigments
      TQ63:
        name: {en: Coatings, zh: 涂料工业}
        clc: TQ63
        keywords:
          zh: 涂料工业, 油基漆, 天然树脂漆, 合成树脂漆, 硝基漆, 专用漆料, 涂料的施工
          en: coatings
      TQ64:
        name: {en: "Fats, waxes and soap", zh: 油脂和蜡的化学加工工业、肥皂工业}
        clc: TQ64
        keywords:
          zh: 肥皂工业, 油脂工业产品, 油脂分析, 油脂工厂
      TQ65:
        name: {en: Fragrances and cosmetics, zh: 香料及化妆品工业}
        clc: TQ65
        keywords:
          zh: 化妆品工业, 香料化学, 化妆品的药理, 香料毒理, 天然香料, 合成香料, 化妆品
      TQ9:
        name: {en: Other chemical industries, zh: 其他化学工业}
        clc: TQ9
        keywords:
          zh: 发酵工业, 化学加工工业, 鞣料工业, 海洋化学工业
  TS:
    name: {en: Light industry and crafts, zh: 轻工业、手工业, fa: صنایع سبک}
    clc: TS
    keywords:
      zh: 轻工业, 手工业, 轻工, 纺织, 食品, 服装, 造纸
      en: textile
      fa: صنایع سبک, نساجی
    children:
      TS0:
        name: {en: Light industry in general, zh: 一般性问题}
        clc: TS0
        keywords:
          zh: 手工业工厂, 包装装潢技术
      TS1:
        name: {en: Textiles and dyeing, zh: 纺织工业、染整工业}
        clc: TS1
        keywords:
          zh: 纺织工业, 染整工业, 棉纺织, 麻纺织, 毛纺织, 丝纺织, 化学纤维纺织, 非织造布
      TS2:
        name: {en: Food industry, zh: 食品工业}
        clc: TS2
        keywords:
          zh: >-
            食品工业, 食品加工, 酿酒, 乳制品, 饮料, 添加剂, 粮食加工工业, 淀粉工业, 制糖工业, 肉类加工工业,
            乳品加工工业, 蛋品加工工业, 水产加工工业, 坚果加工工业, 酿造工业, 罐头工业
          en: food industry
      TS3:
        name: {en: Salt industry, zh: 制盐工业}
        clc: TS3
        keywords:
          zh: 制盐工业, 制盐基础科学, 盐业资源, 盐业机械, 海盐生产技术, 原盐加工技术, 盐化工厂
          en: salt industry
      TS4:
        name: {en: Tobacco industry, zh: 烟草工业}
        clc: TS4
        keywords:
          zh: 烟草工业, 基础科学, 烟草初加工, 烟草加工工艺, 烟草加工厂
          en: tobacco industry
      TS5:
        name: {en: Leather, zh: 皮革工业}
        clc: TS5
        keywords:
          zh: 皮革工业, 皮革学, 加工机械, 制革工艺, 毛皮工艺, 皮革产品, 皮革工厂
          en: leather
      TS6:
        name: {en: Woodworking and furniture, zh: 木材加工工业、家具制造工业}
        clc: TS6
        keywords:
          zh: 木材加工工业, 家具制造工业, 加工机具, 加工工艺, 木材产品标准, 木材加工厂
      TS7:
        name: {en: Papermaking, zh: 造纸工业}
        clc: TS7
        keywords:
          zh: 造纸工业, 制浆工艺, 造纸工艺, 造纸厂
          en: papermaking
      TS8:
        name: {en: Printing, zh: 印刷工业}
        clc: TS8
        keywords:
          zh: 印刷工业, 凸版印刷, 平版印刷, 凹版印刷, 孔版印刷, 特种印刷, 装订技术, 装帧技术
          en: printing
      TS91:
        name: {en: Metal goods, zh: 五金制品工业}
        clc: TS91
        keywords:
          zh: 五金制品工业, 加工工艺, 五金制品, 金属编结, 产品标准检验, 五金工厂
          en: metal goods
      TS93:
        name: {en: Craft goods, zh: 工艺美术制品工业}
        clc: TS93
        keywords:
          zh: 雕塑工艺品, 石料美术制品
          en: craft goods
      TS94:
        name: {en: Clothing and footwear, zh: 服装工业、制鞋工业}
        clc: TS94
        keywords:
          zh: 服装工业, 制鞋工业, 时装, 面料, 制鞋, 服装表演, 服装展示
          en: fashion, garment
      TS95:
        name: {en: Other light industries, zh: 其他轻工业、手工业}
        clc: TS95
        keywords:
          zh: >-
            乐器制造工业, 放音器, 录音片, 舞台道具, 装饰用品, 灯具制造, 玩具制造工业, 羽毛加工, 草等加工, 油漆工艺,
            纸料工
      TS97:
        name: {en: Cooking and domestic services, zh: 生活服务技术}
        clc: TS97
        keywords:
          zh: 生活服务技术, 烹饪, 菜谱, 美食, 美容, 家政, 美食学, 饮食调制技术, 家庭生活, 家庭服务
          en: recipe, cooking
          fa: آشپزی
  TU:
    name: {en: Building and architecture, zh: 建筑科学, fa: ساختمان و معماری}
    clc: TU
    keywords:
      zh: 建筑科学, 建筑, 施工, 混凝土, 建筑师, 城市规划, 装修
      en: architect, construction, concrete
      fa: معمار, بتن
    children:
      TU-0:
        name: {en: Theory of architecture, zh: 建筑理论}
        clc: TU-0
      TU-8:
        name: {en: Architecture as art, zh: 建筑艺术}
        clc: TU-8
        keywords:
          zh: 建筑艺术
          en: architecture as art
      TU1:
        name: {en: Building science, zh: 建筑基础科学}
        clc: TU1
        keywords:
          zh: 建筑基础科学, 建筑物理学
          en: building science
      TU19:
        name: {en: Site surveying, zh: 建筑勘测}
        clc: TU19
        keywords:
          zh: 建筑勘测, 建筑勘探原理, 钻进技术, 钻进设计, 钻进布置, 勘探技术, 勘探仪器, 建筑工程测量
          en: site surveying
      TU2:
        name: {en: Architectural design, zh: 建筑设计}
        clc: TU2
        keywords:
          zh: 建筑设计, 民用建筑, 农业建筑, 工业建筑, 地下建筑, 水下建筑
          en: architectural design
      TU3:
        name: {en: Building structures, zh: 建筑结构}
        clc: TU3
        keywords:
          zh: 建筑结构, 杆件系统结构, 薄壳结构, 实体结构, 特种结构, 木结构, 混凝土结构, 非金属结构, 金属结构, 组合结构
          en: building structures
      TU4:
        name: {en: Soil mechanics and foundations, zh: 土力学、地基基础工程}
        clc: TU4
        keywords:
          zh: 土力学, 地基基础工程, 土工试验, 岩石测试, 地下水, 地基基础, 薄壳基础
      TU5:
        name: {en: Building materials, zh: 建筑材料}
        clc: TU5
        keywords:
          zh: >-
            建筑材料, 有机材料, 建筑化工材料, 耐高温材料, 耐火材料, 防火材料, 隔热材料, 声材料, 建筑涂料, 装饰材料,
            防潮材料, 密封材料, 粘结料
          en: building materials
      TU6:
        name: {en: Construction machinery, zh: 建筑施工机械和设备}
        clc: TU6
        keywords:
          zh: >-
            建筑施工机械, 起重运输机械, 土工机械, 挖掘机械, 石方机械, 混凝土机械, 砖瓦砌筑机具, 粉刷机具, 装修机具,
            压实机械, 桩工机械, 挖泥船, 卸泥船, 运泥船, 管道铺设机械, 金属加工工具
          en: construction machinery
      TU7:
        name: {en: Building construction, zh: 建筑施工}
        clc: TU7
        keywords:
          zh: 建筑施工, 施工组织, 施工设备, 施工技术
          en: building construction
      TU8:
        name: {en: Building services, zh: 房屋建筑设备}
        clc: TU8
        keywords:
          zh: 房屋建筑设备, 管道设备, 空气调节, 煤气设备, 机电设备, 隔声设备, 照明设备, 安全设备
          en: building services
      TU9:
        name: {en: Underground structures, zh: 地下建筑}
        clc: TU9
        keywords:
          zh: 地下建筑, 地下建筑设计, 地下建筑结构, 地下建筑施工, 地下建筑设备
          en: underground structures
      TU97:
        name: {en: Tall buildings, zh: 高层建筑}
        clc: TU97
        keywords:
          zh: 高层建筑, 高层建筑设计, 高层建筑结构, 高层建筑施工, 高层建筑设备, 高层建筑养护
          en: tall buildings
      TU98:
        name: {en: Town and regional planning, zh: 区域规划、城乡规划}
        clc: TU98
        keywords:
          zh: 区域规划, 城乡规划, 城市规划, 绿化规划, 园林规划
      TU99:
        name: {en: Municipal engineering, zh: 市政工程}
        clc: TU99
        keywords:
          zh: >-
            市政工程, 管线工程, 给水工程, 上水道工程, 排水工程, 沟渠工程, 下水道工程, 公共卫生工程, 城市供电,
            城市集中供热, 城市燃气供应, 城市道路, 桥梁工程, 公用设备
          en: municipal engineering
  TV:
    name: {en: Hydraulic engineering, zh: 水利工程, fa: مهندسی آب}
    clc: TV
    keywords:
      zh: 水利工程, 水利, 水库, 大坝, 水电站, 防洪, 泥沙
      en: hydraulic engineering, dam, reservoir
      fa: مهندسی آب, سد
    children:
      TV1:
        name: {en: Hydraulics and hydrology, zh: 水利工程基础科学}
        clc: TV1
        keywords:
          zh: 水文学, 工程水文学, 水力学, 泥沙动力学, 河流动力学
      TV21:
        name: {en: Water resources planning, zh: 水资源调查与水利规划}
        clc: TV21
        keywords:
          zh: 水资源调查, 水利规划, 水利调查, 水电规划, 水资源开发, 水利计算
          en: water resources planning
      TV22:
        name: {en: Hydraulic survey and design, zh: 水工勘测水工设计}
        clc: TV22
        keywords:
          zh: 水工勘测, 水工设计, 地基基础
      TV3:
        name: {en: Hydraulic structures, zh: 水工结构}
        clc: TV3
        keywords:
          zh: 水工结构, 结构试验, 混凝土结构, 金属结构, 非金属结构, 水下结构, 薄壳结构
          en: hydraulic structures
      TV4:
        name: {en: Hydraulic materials, zh: 水工材料}
        clc: TV4
        keywords:
          zh: 水工材料, 水工材料试验, 掺加料, 外加剂, 水工混凝土, 防渗材料, 止水材料, 防腐材料
          en: hydraulic materials
      TV5:
        name: {en: Hydraulic construction, zh: 水利工程施工}
        clc: TV5
        keywords:
          zh: 水利工程施工, 施工计划, 施工技术
          en: hydraulic construction
      TV6:
        name: {en: Dams and waterworks, zh: 水利枢纽、水工建筑物}
        clc: TV6
        keywords:
          zh: 水利枢纽, 水工建筑物, 水利枢纽工程, 水库工程, 挡水坝, 泄水建筑物, 引水工程, 调水工程, 过航建筑物
      TV7:
        name: {en: Hydropower stations, zh: 水能利用、水电站工程}
        clc: TV7
        keywords:
          zh: 水能利用, 水电站工程, 水能勘测, 水电站建筑
          en: hydropower stations
      TV8:
        name: {en: River training and flood control, zh: 治河工程与防洪工程}
        clc: TV8
        keywords:
          zh: 治河工程, 防洪工程, 河工学, 治河勘测, 河工试验, 河工材料, 河道整治, 整治建筑

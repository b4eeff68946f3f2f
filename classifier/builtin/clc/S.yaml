name: {en: Agricultural sciences, zh: 农业科学, fa: علوم کشاورزی}
clc: S
keywords:
  zh: >-
    农业科学, 农业, 农民, 农产品, 农田, 农村, 种植, 粮食, 农业生产, 农作物, 农业科技, 农户, 耕地, 增产,
    亩产, 产量, 品种, 田间, 农场, 种植业, 养殖, 农技, 农业技术, 粮食生产, 农业发展, 农业部, 现代农业,
    农业资源
  en: agricultural sciences, agriculture, farm, farmer
  fa: علوم کشاورزی, کشاورزی, کشاورز, مزرعه
children:
  S-0:
    name: {en: Theory of agriculture, zh: 一般性理论, fa: نظریه کشاورزی}
    clc: S-0
    keywords:
      zh: 生态农业, 持续农业
  S-1:
    name: {en: State of agricultural science, zh: 农业科学技术现状与发展, fa: وضعیت علوم کشاورزی}
    clc: S-1
  S-3:
    name: {en: Agricultural research, zh: 农业科学研究、试验, fa: پژوهش کشاورزی}
    clc: S-3
    keywords:
      zh: 农科院
  S1:
    name: {en: "Soils, fertilisers and other basics", zh: 农业基础科学, fa: علوم پایه کشاورزی}
    clc: S1
    keywords:
      zh: >-
        土壤, 肥料, 施肥, 氮肥, 水土保持, 农业数学, 农业物理学, 农业化学, 肥料学, 土壤学, 农业气象学, 农业地理学,
        农业生物学, 电子技术, 实验法, 肥料志, 农家肥料, 化学肥料, 微生物肥料, 细菌肥料, 肥料剂型, 肥料的选择,
        积肥技术, 施肥效益, 施肥机具, 土壤形成, 土壤分析, 土壤物理学, 土壤化学, 土壤物理化学
      en: soil, fertilizer
  S2:
    name: {en: Agricultural engineering, zh: 农业工程, fa: مهندسی کشاورزی}
    clc: S2
    keywords:
      zh: >-
        农业工程, 农机, 拖拉机, 灌溉, 收割机, 农业动力, 农村能源, 农业机械, 农业机械化, 农业电气化, 农业航空,
        农业建筑, 农田水利, 农田基本建设, 农业工程勘测, 土地测量, 生物能, 生物质能, 手工农具, 改良农具, 耕耘机具,
        种植机械, 收获机械, 农业运输, 装卸机具, 贮藏设备, 拖拉机运用, 农用仪器, 农业工业化, 自动化
      en: agricultural engineering, tractor, irrigation
      fa: مهندسی کشاورزی, آبیاری
  S3:
    name: {en: Agronomy, zh: 农学（农艺学）, fa: زراعت}
    clc: S3
    keywords:
      zh: >-
        农学, 农艺学, 育种, 栽培, 播种, 耕作, 种子, 良种, 杂交, 种质, 苗期, 生育期, 出苗, 高产, 轮作,
        选育, 栽培技术, 作物品种, 作物遗传育种, 耕作学, 有机农业, 农产品收获, 农产副业技术, 作物生理学, 作物生物化学,
        作物生态学, 作物分布, 作物地理学, 保护地栽培, 无土栽培
      en: agronomy
      fa: زراعت
  S4:
    name: {en: Plant protection, zh: 植物保护, fa: گیاه‌پزشکی}
    clc: S4
    keywords:
      zh: >-
        植物保护, 病虫害, 农药, 害虫, 杂草, 动植物检疫, 植物检疫, 鸟兽害, 有害植物, 农药防治, 化学防治,
        植物保护机械, 国际植物检疫, 气象灾害, 植物病害, 植物虫害, 农作物病虫害, 寄生植物, 综合防治, 土壤消毒,
        种子处理, 农业技术防治, 人工防治, 生物防治, 机械防治, 喷雾器, 弥雾器, 烟雾器, 喷粉机, 洒粉器
      en: plant protection, pest, weed control
      fa: گیاه‌پزشکی, آفت
  S5:
    name: {en: Field crops, zh: 农作物, fa: گیاهان زراعی}
    clc: S5
    keywords:
      zh: >-
        农作物, 水稻, 小麦, 玉米, 棉花, 大豆, 作物, 油菜, 稻田, 籽粒, 分蘖, 杂交稻, 冬小麦, 花生, 马铃薯,
        烟草, 甘蔗, 抽穗, 禾谷类作物, 豆类作物, 薯类作物, 饲料作物, 绿肥作物, 经济作物, 野生植物, 亚热带作物,
        玉蜀黍, 粘糜子, 杂草类, 饲用根类作物
      en: field crops, wheat, maize, crop
      fa: گیاهان زراعی, گندم
  S6:
    name: {en: Horticulture, zh: 园艺, fa: باغبانی}
    clc: S6
    keywords:
      zh: >-
        园艺, 蔬菜, 果树, 花卉, 果园, 番茄, 大棚, 苹果树, 柑橘, 葡萄, 黄瓜, 果实, 嫁接, 茶树, 食用菌,
        园林, 温室, 苗圃学, 设施园艺, 保护地栽培, 蔬菜园艺, 瓜果园艺, 果树园艺, 观赏园艺, 观赏树木, 生物学原理,
        地理分布, 遗传育种, 病虫害, 初加工
      en: horticulture, orchard, gardening
      fa: باغبانی
  S7:
    name: {en: Forestry, zh: 林业, fa: جنگل‌داری}
    clc: S7
    keywords:
      zh: >-
        林业, 森林, 造林, 苗木, 林业经济, 林业基础科学, 造林学, 林木育种, 造林技术, 绿化建设, 森林经营学,
        森林计测学, 森林经理学, 森林保护学, 森林工程, 林业机械, 森林采运, 森林树种, 森林数学, 森林物理学, 森林化学,
        森林土壤学, 森林水文学, 森林气象学, 森林地理学, 森林分布, 森林生物学, 环境保护, 造林计划, 树木育种
      en: forestry, forest
      fa: جنگل‌داری, جنگل
  S8:
    name: {en: Livestock and veterinary science, zh: 畜牧、动物医学、狩猎、蚕、蜂, fa: دامپروری و دامپزشکی}
    clc: S8
    keywords:
      zh: >-
        动物医学, 畜牧, 兽医, 饲料, 奶牛, 养猪, 家禽, 蜜蜂, 宠物, 畜牧经济, 普通畜牧学, 兽医学, 野生动物驯养,
        益虫饲养, 畜牧学原理, 畜牧基础科学, 草地学, 草原学, 畜禽遗传, 畜禽繁殖, 畜牧业的机具, 畜牧业电气化,
        畜牧地理学, 吐绶鸡, 珍珠鸡, 家畜卫生, 兽医基础科学, 兽医临床医学, 兽医传染病学, 兽医内科学
      en: livestock, cattle, poultry, veterinary
      fa: دامداری
  S9:
    name: {en: Fisheries and aquaculture, zh: 水产、渔业, fa: شیلات}
    clc: S9
    keywords:
      zh: >-
        水产, 渔业, 捕捞, 鱼苗, 对虾, 水产经济, 水产基础科学, 水产地区分布, 水产志, 水产资源, 水产保护学,
        水产工程, 水产养殖技术, 水产捕捞, 水产物运输, 水产数学, 水产物理学, 水产化学, 水产海洋学, 湖沼学, 水库学,
        水产水文学, 水产气象学, 水产生物学, 水产资源学, 水产资源调查, 渔情预报, 渔捞海图, 水产资源保护, 鱼病学
      en: aquaculture
      fa: شیلات

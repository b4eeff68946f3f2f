name: {en: Industry, zh: 工业, fa: صنعت}
curlie: [Business]
keywords:
  en: >-
    industrial, manufacturer, manufacturers, manufacturing, factory, factories, supplier,
    suppliers, machinery, equipment, production, plant capacity, iso 9001, oem, engineered,
    specifications, quality control, request a quote, distributors, heavy industry,
    raw materials, fabrication, custom solutions, industries served, product range, tonnes,
    production line, high-quality, datasheet, commissioning, turnkey, industrial applications,
    heavy-duty, manufactures, manufacture, manufactured, fabricators, stainless, castings,
    forgings, transformers, cables, heavy duty, custom built, civil engineering, oil prices, refineries
  zh: >-
    工业, 制造, 厂家, 生产厂家, 工厂, 设备, 机械, 制造业, 产能, 生产线, 产量, 生产基地, 工艺, 规格, 型号, 技术参数, 万吨, 厂房, 工业园, 工信部,
    质量管理体系, 原材料, 加工, 研发, 产业链, 供应商, 重工, 投产, 车间, 制造商, 高新技术企业, 厂区, 工业化, 询价, 有色, 定制,
    年产, 年产量, 总产量, 停产, 检修, 装配, 组装, 工序, 工件, 构件, 部件, 零件, 元件, 器件, 铸件, 铸铁, 生铁,
    板材, 壳体, 主轴, 转子, 导轨, 螺栓, 螺纹, 传动, 电动机, 绕组, 耐磨, 耐热, 耐火, 绝缘, 密封, 抛光, 切割, 熔炉,
    炼铁, 炼钢, 铁矿, 矿床, 矿藏, 矿场, 井下, 瓦斯, 采掘, 勘查, 钻探, 探明, 油井, 页岩, 输油管, 燃煤, 煤电, 煤田,
    煤价, 机组, 装机, 千伏, 配电, 变电所, 风能, 核能, 核燃料, 能耗, 技改, 国产化, 轻工, 印染, 织造, 棉纺, 纸浆,
    动工, 承建, 建厂, 设厂, 吊车, 砂石, 神华, 三一, 西门子
  fa: >-
    صنعت, صنعتی, صنایع, کارخانه, کارخانجات, تولیدکننده, تولیدی, خط تولید, ماشین‌آلات, تجهیزات,
    شهرک صنعتی, وزارت صمت, صمت, واحدهای تولیدی, ظرفیت تولید, مواد اولیه, کنترل کیفیت, گروه صنعتی,
    بومی‌سازی, صنعتگران, مشخصات فنی, بهره‌برداری, هزار تن, میلیون تن, تامین‌کننده, ساخت داخل,
    واحد صنعتی, پالایش, میدان گازی, فرآورده, مترمکعب, وزیر نیرو, آب و فاضلاب, آبفا, سد, سدها,
    منابع آب, واحدهای صنعتی, تولید, پروژه, پروژه‌های, آزادراه, راه‌آهن, ریلی, قطعه‌سازان
  de: >-
    Industrie, Hersteller, Fertigung, Produktion, Maschinen, industrielle, Fabrik, Zulieferer,
    Anlagenbau, Qualitätsmanagement, Sonderanfertigungen, Lieferprogramm, Mittelständisches,
    Instandhaltung, Systemlösungen, Rohstoffe, zertifiziert, Anlagen, Werkstoffe, Bauteile,
    Komponenten, Ölpreis, Energiekonzern, Strompreis, Werk, Werke, Stahlkonzern, Voestalpine, Siemens, Windräder,
    OMV, RWE, Baukonzern
  fr: >-
    industrie, industriel, fabricant, usine, fabrication, équipements, industriels,
    fournisseur
  es: >-
    industria, industrial, fabricante, fábrica, fabricación, maquinaria, equipos industriales,
    proveedor, planta de producción
  pt: >-
    indústria, industrial, fabricante, fábrica, fabricação, máquinas, equipamentos,
    fornecedor, linha de produção
  ru: >-
    промышленность, завод, производство, производитель, оборудование, промышленный,
    предприятие, продукция, комбинат, поставщик
  ar: >-
    الصناعة, مصنع, مصانع, صناعية, تصنيع, معدات, خط إنتاج, آلات, المنطقة الصناعية
  ja: >-
    工業, 製造, 工場, メーカー, 産業, 製造業, 設備, 生産, 製作所, 品質管理
children:
  manufacturing:
    name: {en: Manufacturing, zh: 制造业, fa: تولید صنعتی}
    keywords:
      en: >-
        manufacturing, machining, cnc, machine shop, fabrication, precision, welding, sheet metal,
        stamping, forging, molding, moulding, injection molding, tooling, lathe, milling, grinding,
        laser cutting, extrusion, automation, gears, fasteners, fittings, seals, gaskets,
        filtration, plc, textile, textiles, yarn, weaving, paper mill, abrasives, tolerances,
        powder coating, plating, anodizing, heat treatment, contract manufacturing,
        lean manufacturing, spindle, wire edm, die casting
      zh: >-
        机械, 数控, 加工中心, 模具, 铸造, 锻造, 冲压, 焊接, 钣金, 注塑, 车床, 铣床, 磨床, 刀具,
        激光切割, 精密, 零部件, 齿轮, 空压机, 紧固件, 螺丝, 弹簧, 密封件, 法兰, 自动化, 流水线,
        包装机, 灌装机, 纺织, 纱线, 造纸, 过滤器, 五金, 热处理, 电镀, 喷涂, 智能制造, 装备制造, 代工,
        工具机, 仪器仪表, 除尘器
      fa: >-
        ماشین‌سازی, قطعه‌سازی, قالب‌سازی, تراشکاری, ریخته‌گری, جوشکاری, فرزکاری, سی‌ان‌سی,
        برش لیزر, ورقکاری, تزریق پلاستیک, ماشین‌آلات صنعتی, اتوماسیون صنعتی, یاتاقان, پیچ و مهره,
        اتصالات, فلنج, مبدل حرارتی, بسته‌بندی, دستگاه بسته‌بندی, نساجی, ریسندگی, آبکاری,
        ابزار دقیق, مخازن, کارتن‌سازی, مونتاژ, عملیات حرارتی
      de: >-
        Zerspanung, CNC, Drehteile, Fräsen, Werkzeugbau, Formenbau, Spritzguss, Blechbearbeitung,
        Schweißen, Metallverarbeitung, Gießerei, Laserschneiden, Automatisierung, Pneumatik,
        Armaturen, Antriebstechnik, Sondermaschinen, Präzisionsteile, Baugruppen,
        Oberflächentechnik, Serienfertigung, Dichtungen, Wälzlager
      fr: >-
        usinage, chaudronnerie, soudure, tôlerie, mécanique de précision, fonderie, moules,
        convoyeurs, hydraulique, outillage
      es: >-
        mecanizado, soldadura, fundición, moldes, troquelado, calderería, bombas, rodamientos,
        hidráulica, automatización
      pt: >-
        usinagem, soldagem, fundição, moldes, estamparia, caldeiraria, rolamentos, hidráulica,
        automação
      ru: >-
        машиностроение, металлообработка, сварка, литье, чпу, подшипники, штамповка, редукторы
      ar: >-
        ماكينات, لحام, قوالب, مخرطة, هيدروليك, سباكة المعادن, النسيج
      ja: >-
        機械加工, 金型, 切削, 溶接, 板金, 鋳造, 旋盤, 精密加工, 射出成形, 試作
  energy:
    name: {en: Energy, zh: 能源, fa: انرژی}
    curlie: [Business, Science]
    keywords:
      en: >-
        energy, oil, oil and gas, natural gas, petroleum, crude, crude oil, barrels, opec,
        refinery, pipeline, drilling, offshore, oilfield, lng, shale, exxon, chevron, aramco,
        gazprom, electricity, power plant, power generation, power grid, utilities, substation,
        transformer, megawatt, mw, kwh, gigawatt, renewable, renewables, renewable energy, solar,
        solar panels, photovoltaic, pv, inverter, wind farm, wind power, turbine, turbines,
        hydropower, hydroelectric, nuclear power, reactor, geothermal, biomass, biofuel, biodiesel,
        biogas, hydrogen, fuel cell, energy storage, energy efficiency, coal-fired, outage,
        propane
      zh: >-
        能源, 石油, 天然气, 原油, 油田, 油气, 炼油, 成品油, 油价, 钻井, 管道, 页岩气, 液化天然气, 欧佩克, 中石油, 中石化, 中海油, 电力, 发电, 电网,
        国家电网, 电厂, 电站, 供电, 变电站, 输电, 变压器, 装机容量, 千瓦, 兆瓦, 千瓦时, 电价, 用电量, 火电, 水电, 核电, 风电, 光伏, 太阳能,
        可再生能源, 新能源, 清洁能源, 储能, 氢能, 生物质, 地热, 逆变器, 反应堆, 燃气, 能源局, 节能, 并网, 台电, 绿能, 特高压, 发电机
      fa: >-
        انرژی, نفت, گاز, نفتی, نفت خام, وزارت نفت, وزیر نفت, اوپک, بشکه, پالایشگاه, پارس جنوبی,
        میدان نفتی, حفاری, خط لوله, گازرسانی, میعانات, بنزین, گازوئیل, سوخت, برق, نیروگاه,
        وزارت نیرو, توانیر, مگاوات, کیلووات, شبکه برق, توزیع برق, خاموشی, ناترازی, تجدیدپذیر,
        خورشیدی, پنل خورشیدی, توربین, نیروگاه بادی, برق‌آبی, ترانسفورماتور, ژنراتور, مصرف برق,
        عسلویه, برنت, فرآورده‌های نفتی
      de: >-
        Energie, Strom, Erdgas, Erdöl, Kraftwerk, Photovoltaik, Solaranlage, Windkraft,
        Windenergie, Energiewende, erneuerbare, Stadtwerke, Stromnetz, Netzbetreiber, Wasserstoff,
        Biogas, Fernwärme, Kernkraft, Megawatt, Ökostrom, Stromspeicher, Raffinerie,
        Energieversorger, Heizöl
      fr: >-
        énergie, pétrole, gaz naturel, électricité, photovoltaïque, éolien, nucléaire,
        renouvelables, raffinerie, edf, hydrogène
      es: >-
        energía, petróleo, gas natural, electricidad, fotovoltaica, eólica, renovables, refinería,
        hidrocarburos, paneles solares, hidroeléctrica
      pt: >-
        energia, petróleo, gás natural, eletricidade, fotovoltaica, eólica, renováveis, refinaria,
        petrobras, hidrelétrica, usina
      ru: >-
        энергетика, нефть, газ, электроэнергия, электростанция, газпром, аэс, нефтегазовый,
        газопровод, бурение, возобновляемые
      ar: >-
        الطاقة, النفط, الغاز, الكهرباء, أوبك, برميل, الطاقة الشمسية, المتجددة, مصفاة, أرامكو,
        ميغاواط
      ja: >-
        エネルギー, 電力, 発電, 石油, 太陽光, 原発, 風力, 再生可能エネルギー, 天然ガス, 原油, 蓄電池
  construction:
    name: {en: Construction, zh: 建筑工程, fa: ساخت‌وساز و عمران}
    curlie: [Business, Home]
    keywords:
      en: >-
        construction, contractor, contractors, general contractor, subcontractor, builders,
        building materials, concrete, cement, precast, ready mix, asphalt, paving, aggregates,
        masonry, excavation, excavating, demolition, earthmoving, earthworks, scaffolding,
        formwork, rebar, structural steel, steel buildings, crane, bulldozer, piling, civil works,
        design-build, construction management, preconstruction, jobsite, construction site,
        infrastructure, tunnel, tunnelling, highway, surveying, surveyors, quantity surveyor,
        cladding, curtain wall, waterproofing, insulation, precast concrete, building code, bim,
        commercial construction, groundworks, plant hire, prefabricated, trusses,
        building contractor, construction company, construction projects, construction services,
        general contracting, construction equipment, backhoe, site work, trenching, shoring,
        bricklaying, brickwork, lumber, roadworks, structural engineers, pre-engineered, tilt-up,
        groundbreaking
      zh: >-
        施工, 建筑, 工程, 建筑工程, 建设工程, 工地, 承包, 总承包, 建筑业, 建材, 混凝土, 水泥, 钢筋,
        钢结构, 沥青, 砂浆, 脚手架, 塔吊, 装载机, 桩基, 地基, 基坑, 土建, 土方, 市政工程, 路桥,
        桥梁, 隧道, 大桥, 竣工, 封顶, 监理, 造价, 招投标, 项目部, 中建, 中铁, 中交, 幕墙, 防水,
        保温材料, 装配式, 建造师, 基建, 营建, 测绘, 工期, 浇筑, 标段
      fa: >-
        ساخت‌وساز, ساخت و ساز, عمرانی, پیمانکار, پیمانکاری, ساختمانی, مصالح ساختمانی, بتن, سیمان,
        میلگرد, آسفالت, سازه, اسکلت فلزی, سوله, داربست, گودبرداری, خاکبرداری, فونداسیون, راهسازی,
        راه‌سازی, تونل, سدسازی, نظام مهندسی, مهندس ناظر, نقشه‌برداری, تاورکرین, آجر, عایق, ایزوگام,
        مقاوم‌سازی, پیشرفت فیزیکی, احداث, پیش‌ساخته, تیرچه, مقررات ملی ساختمان
      de: >-
        Bauunternehmen, Hochbau, Tiefbau, Straßenbau, Baustelle, Beton, Baustoffe, Rohbau,
        Gerüstbau, Abbruch, Erdarbeiten, Bagger, Stahlbau, Bauleitung, Baugewerbe, Zement, Holzbau,
        Zimmerei, schlüsselfertig, Tragwerksplanung, Vermessung, Bauvorhaben, Mauerwerk
      fr: >-
        btp, chantier, travaux publics, béton, gros œuvre, maçonnerie, terrassement, charpente,
        échafaudage, ciment, démolition
      es: >-
        construcción, constructora, obra civil, hormigón, cemento, excavación, andamios,
        demolición, edificación, contratista, encofrado
      pt: >-
        construção, construtora, construção civil, concreto, cimento, terraplenagem, andaimes,
        empreiteira, canteiro de obras, pavimentação
      ru: >-
        строительство, строительный, бетон, подрядчик, стройматериалы, цемент, фундамент,
        экскаватор, металлоконструкции, стройка, железобетон
      ar: >-
        مقاولات, البناء, التشييد, خرسانة, أسمنت, مواد البناء, مقاول, إنشاءات, البنية التحتية
      ja: >-
        建設, 施工, 土木, 工事, 建設業, コンクリート, ゼネコン, 解体, 足場, 建材, 舗装, 測量
  mining-metals:
    name: {en: Mining and metals, zh: 矿业与冶金, fa: معدن و فلزات}
    keywords:
      en: >-
        mining, mines, miners, mineral, minerals, ore, iron ore, coal, coal mine, copper, zinc,
        nickel, lithium, cobalt, bauxite, uranium, rare earth, gold mine, drill results, open pit,
        underground mine, tailings, quarry, quarrying, smelter, smelting, metallurgy,
        metallurgical, steel, steelmaker, steel mill, stainless steel, aluminum, aluminium, alloy,
        alloys, titanium, tungsten, brass, ingots, billet, blast furnace, hot rolled, cold rolled,
        galvanized, scrap metal, non-ferrous, ferrous, metals, rio tinto, bhp, glencore,
        arcelormittal, lme, mineralization, foundry, mining company, mineral resources,
        ore reserves, drill holes, leaching, flotation, coking coal, manganese, molybdenum,
        steel pipe, steel plate, carbon steel, tool steel, rolling mill, wire rod, metal recycling,
        newmont, barrick
      zh: >-
        矿业, 矿山, 采矿, 煤矿, 煤炭, 矿石, 铁矿石, 矿产, 选矿, 勘探, 矿井, 矿区, 尾矿, 储量,
        开采, 金矿, 铜矿, 锂矿, 稀土, 冶金, 冶炼, 钢铁, 钢材, 钢厂, 粗钢, 不锈钢, 螺纹钢, 热轧,
        冷轧, 钢管, 钢板, 镀锌, 高炉, 焦炭, 焦煤, 有色金属, 电解铝, 氧化铝, 铝合金, 铝材, 合金,
        废钢, 宝钢, 鞍钢, 首钢, 中钢, 紫金矿业, 矿工, 精矿, 钢价, 型材, 铜价
      fa: >-
        معدن, معادن, معدنی, معدنکاری, سنگ آهن, زغال‌سنگ, زغال سنگ, فولاد, فولادی, فولاد مبارکه,
        ذوب, مس, آلومینیوم, سرب, فلزات, کنسانتره, گندله, شمش, آهن اسفنجی, تیرآهن, آهن‌آلات,
        ورق گالوانیزه, نورد, استیل, آلیاژ, متالورژی, ایمیدرو, گل‌گهر, چادرملو, سرچشمه, اکتشاف,
        ذخایر معدنی, سنگ‌شکن, ضایعات آهن, پروفیل, کاتد, فرآوری
      de: >-
        Bergbau, Bergwerk, Erz, Kohle, Braunkohle, Tagebau, Stahl, Stahlwerk, Edelstahl,
        Aluminium, Kupfer, Legierungen, Metalle, Hochofen, Stahlhandel, Steinbruch, Schrott,
        Thyssenkrupp, Seltene Erden, Metallurgie, Walzwerk, Eisenerz
      fr: >-
        minier, minerai, acier, sidérurgie, métallurgie, aluminium, cuivre, charbon, alliages,
        inox, métaux
      es: >-
        minería, minera, mineral, acero, siderurgia, metalurgia, aluminio, cobre, carbón,
        aleaciones, litio, cantera
      pt: >-
        mineração, mineradora, minério, aço, siderurgia, metalurgia, alumínio, cobre, carvão,
        garimpo, sucata
      ru: >-
        добыча, руда, шахта, уголь, металлургия, сталь, металлопрокат, алюминий, медь, сплавы,
        месторождение, горнодобывающий
      ar: >-
        التعدين, مناجم, منجم, الحديد, الصلب, الألومنيوم, النحاس, الفوسفات, المعادن, الفحم
      ja: >-
        鉱山, 鉄鋼, 製鉄, 非鉄金属, アルミ, ステンレス, 合金, 鋼材, 石炭, レアアース, 製錬
  chemicals-materials:
    name: {en: Chemicals and materials, zh: 化工与材料, fa: مواد شیمیایی و پلیمر}
    curlie: [Business, Science]
    keywords:
      en: >-
        chemicals, chemical, specialty chemicals, petrochemical, petrochemicals, polymer,
        polymers, plastics, plastic, resin, resins, polyethylene, polypropylene, pvc,
        polyurethane, ptfe, nylon, epoxy, silicone, rubber, elastomers, adhesives, sealants,
        coatings, pigments, dyes, solvents, additives, surfactants, lubricants, masterbatch,
        thermoplastic, composites, carbon fiber, fiberglass, ceramics, refractory, glass fiber,
        foam, nonwoven, laminates, intermediates, industrial gases, ammonia, methanol, ethylene,
        caustic soda, sulfuric acid, msds, safety data sheet, cas no, basf, dupont, formulations,
        viscosity, corrosion, inks, purity
      zh: >-
        化工, 化学品, 石化, 精细化工, 化工原料, 塑料, 塑胶, 橡胶, 树脂, 聚乙烯, 聚丙烯, 聚氯乙烯,
        聚氨酯, 环氧树脂, 有机硅, 硅胶, 涂料, 油漆, 颜料, 染料, 胶粘剂, 助剂, 添加剂, 溶剂,
        表面活性剂, 润滑油, 中间体, 甲醇, 乙烯, 烧碱, 纯碱, 硫酸, 尿素, 化纤, 涤纶, 新材料, 复合材料,
        碳纤维, 玻璃纤维, 耐火材料, 陶瓷, 薄膜, 母粒, 改性, 阻燃, 防腐, 危化品, 钛白粉, 无纺布, 台塑,
        万华, 粘度, 工业气体
      fa: >-
        پتروشیمی, مواد شیمیایی, شیمیایی, پلیمر, پلیمری, پلاستیک, لاستیک, رزین, پلی‌اتیلن,
        پلی اتیلن, پلی‌پروپیلن, پی‌وی‌سی, پلی‌یورتان, اپوکسی, سیلیکون, گرانول, مستربچ, چسب,
        رنگ صنعتی, رنگدانه, افزودنی, روانکار, متانول, اوره, آمونیاک, اتیلن, سود سوزآور,
        اسید سولفوریک, کامپوزیت, فایبرگلاس, الیاف, نسوز, قیر, کامپاند, گازهای صنعتی
      de: >-
        Chemikalien, Chemieindustrie, Kunststoff, Kunststoffe, Polymere, Harze, Klebstoffe,
        Beschichtungen, Lacke, Gummi, Kautschuk, Schmierstoffe, Additive, Lösungsmittel,
        Verbundwerkstoffe, Schaumstoff, Folien, Granulat, Sicherheitsdatenblatt, BASF, Pigmente,
        Silikon, Polyurethan
      fr: >-
        produits chimiques, pétrochimie, plastiques, polymères, résine, caoutchouc, adhésifs,
        revêtements, solvants, composites, plasturgie
      es: >-
        productos químicos, petroquímica, plásticos, polímeros, resinas, caucho, adhesivos,
        recubrimientos, disolventes, polietileno, aditivos
      pt: >-
        produtos químicos, petroquímica, plásticos, polímeros, resinas, borracha, adesivos,
        solventes, polietileno, aditivos
      ru: >-
        химическая, нефтехимия, полимеры, пластмассы, смола, резина, полиэтилен, растворители,
        лакокрасочные, композиты, полипропилен
      ar: >-
        الكيماويات, البتروكيماويات, بلاستيك, بوليمر, مطاط, راتنج, دهانات, مذيبات, سابك
      ja: >-
        化学品, 樹脂, プラスチック, ゴム, 塗料, 接着剤, 石油化学, ポリマー, 炭素繊維, 添加剤, セラミックス
  electronics:
    name: {en: Electronics, zh: 电子工业, fa: صنعت الکترونیک}
    curlie: [Business, Computers]
    keywords:
      en: >-
        electronics, electronic components, semiconductor, semiconductors, pcb, printed circuit,
        circuit, circuits, integrated circuits, wafer, chipmaker, tsmc, lithography, transistor,
        transistors, capacitor, capacitors, resistor, resistors, diode, diodes, mosfet, inductors,
        connectors, relays, switches, cable assemblies, wire harness, microcontroller, fpga, asic,
        embedded systems, sensors, rf, microwave, amplifier, oscillator, oscilloscope, multimeter,
        power supply, power supplies, voltage, converters, smt, soldering, led lighting,
        optoelectronics, test and measurement, instrumentation, datasheet, rohs, emc, analog,
        schematic, switchgear, antennas, pcba, pcb assembly, surface mount, chipset design,
        wafer fab, asml, texas instruments, stmicroelectronics, infineon, op-amp, adc, dc-dc,
        igbt, rectifier, transducers, potentiometer, encoders, circuit breakers, enclosures,
        signal generator, spectrum analyzer
      zh: >-
        电子, 半导体, 芯片, 集成电路, 晶圆, 元器件, 电子元件, 电路板, 线路板, PCB, 电路, 电容, 电阻, 电感, 二极管, 晶体管, 连接器, 继电器, 开关电源,
        电源, 传感器, 单片机, 嵌入式, 射频, 封装, 封测, 光刻, 制程, 台积电, 中芯国际, 联电, 联发科, 富士康, 鸿海, 京东方, 面板, 液晶, LED, 光电,
        贴片, 线束, 电缆, 电线, 示波器, 万用表, 电压, 电流, 变频器, 断路器, 晶片, 积体电路, 锂电池, 电气
      fa: >-
        الکترونیک, قطعات الکترونیکی, نیمه‌هادی, نیمه‌رسانا, تراشه, مدار چاپی, برد الکترونیکی,
        خازن, ترانزیستور, دیود, آی‌سی, رله, کانکتور, میکروکنترلر, سنسور, ماژول, منبع تغذیه,
        ولتاژ, اینورتر, اسیلوسکوپ, مولتی‌متر, لحیم‌کاری, سیم و کابل, تابلو برق, برق صنعتی,
        ال‌ای‌دی, یو‌پی‌اس, کنتاکتور, آمپر
      de: >-
        Elektronik, Halbleiter, Leiterplatten, Bauelemente, Platine, Schaltung, Kondensator,
        Widerstände, Steckverbinder, Sensoren, Mikrocontroller, Netzteile, Bestückung,
        Kabelkonfektion, Relais, Infineon, Schaltschrankbau, Leistungselektronik, Messgeräte,
        Sensorik
      fr: >-
        composants électroniques, semi-conducteurs, circuit imprimé, condensateur, connecteurs,
        microcontrôleur, câblage, transistor, cartes électroniques
      es: >-
        componentes electrónicos, semiconductores, circuito impreso, condensador, conectores,
        microcontrolador, transistor, voltaje, electrónica
      pt: >-
        componentes eletrônicos, semicondutores, circuito impresso, capacitor, conectores,
        microcontrolador, transistor, eletrônica, resistor
      ru: >-
        электроника, полупроводники, микросхемы, печатные платы, конденсатор, транзистор,
        резистор, датчики, разъемы, микроконтроллер
      ar: >-
        أشباه الموصلات, الرقائق, دوائر إلكترونية, مكثف, ترانزستور, حساسات, كابلات,
        مكونات إلكترونية
      ja: >-
        半導体, 電子部品, 基板, 回路, コンデンサ, コネクタ, センサ, マイコン, 電源, 実装, ウエハー
  aerospace-transport:
    name: {en: Aerospace and transport equipment, zh: 航空航天与船舶, fa: هوافضا و صنایع حمل‌ونقل}
    keywords:
      en: >-
        aerospace, aviation, aircraft, airplane, boeing, airbus, embraer, bombardier, cessna,
        helicopter, helicopters, avionics, airframe, fuselage, jet engine, turbofan, turboprop,
        propeller, landing gear, airworthiness, faa, easa, as9100, flight test, general aviation,
        flight training, flight school, pilots, hangar, uav, evtol, satellite, satellites,
        launch vehicle, rocket, propulsion, payload, spacex, arianespace, shipbuilding, shipyard,
        shipyards, vessels, dry dock, naval architecture, marine engineering, boatbuilder,
        rolling stock, locomotives, railcar, bogie, alstom, signalling, pratt whitney
      zh: >-
        航空航天, 航空工业, 航天, 飞机制造, 大飞机, 客机, 波音, 空客, 商飞, C919, 中航, 航空发动机, 机身, 机翼, 起落架, 航电, 适航, 试飞, 首飞,
        通用航空, 直升机, 无人机, 低空经济, 运载火箭, 火箭, 卫星, 发射, 北斗, 商业航天, 航天科技, 造船, 船舶, 船厂, 船体, 船坞, 中船, 船级社, 海工,
        机车, 中车, 动车组, 轨道车辆, 转向架, 航太, 飞行器, 航展, 飞行员
      fa: >-
        هوافضا, هوانوردی, صنایع هوایی, هواپیما, هواپیماسازی, بوئینگ, ایرباس, بالگرد, هلیکوپتر,
        موتور جت, اویونیک, خلبانی, خلبان, ماهواره, ماهواره‌بر, پرتاب ماهواره, سازمان فضایی,
        صنعت فضایی, پیشران, کشتی‌سازی, شناور, صنایع دریایی, ایزوایکو, واگن‌سازی, لکوموتیو,
        لوکوموتیو, هسا, تعمیر هواپیما, پرواز آزمایشی
      de: >-
        Luftfahrt, Raumfahrt, Flugzeug, Flugzeugbau, Airbus, Boeing, Triebwerk, Hubschrauber,
        Satelliten, Trägerrakete, Avionik, Werft, Schiffbau, Schienenfahrzeuge, Lokomotiven,
        Bahntechnik, DLR, Flugschule, Luftfahrzeuge, Flugplatz
      fr: >-
        aéronautique, aérospatial, airbus, avion, hélicoptère, satellite, lanceur, chantier naval,
        construction navale, matériel roulant
      es: >-
        aeroespacial, aeronáutica, aeronave, aviación, helicóptero, satélite, cohete, astillero,
        construcción naval, locomotora
      pt: >-
        aeroespacial, aeronáutica, aeronave, aviação, embraer, helicóptero, satélite, foguete,
        estaleiro, locomotiva
      ru: >-
        авиастроение, авиация, самолет, вертолет, спутник, роскосмос, ракета-носитель,
        судостроение, верфь, локомотив
      ar: >-
        صناعة الطيران, طائرات, بوينغ, إيرباص, قمر صناعي, مروحية, بناء السفن, قاطرات
      ja: >-
        航空宇宙, 航空機, ボーイング, ロケット, 人工衛星, ヘリコプター, 造船, 船舶, 鉄道車両, 打ち上げ
  machinery:
    name: {en: Industrial machinery and distribution, zh: 工业机械与设备, fa: ماشین‌آلات صنعتی}
    curlie: [Business]
    keywords:
      en: >-
        industrial equipment, machinery, industrial machinery, pumps, valves, compressors,
        conveyor, conveyors, bearings, gearbox, hydraulic, pneumatic, forklift, material handling,
        hoists, cranes, machine tools, actuators, heat exchangers, boilers, blowers, couplings,
        hoses, industrial supply, industrial distributor, mro, power transmission, excavator,
        heavy equipment, crusher, grinding mill, industrial automation, electric motors,
        generators, cutting tools, mixers, nozzles
      zh: >-
        机械设备, 工程机械, 破碎机, 磨粉机, 球磨机, 水泵, 阀门, 压缩机, 输送机, 轴承, 减速机, 液压,
        气动, 叉车, 起重机, 机床, 挖掘机, 风机, 锅炉, 换热器, 振动筛, 搅拌机, 干燥机, 制砂机,
        五金机电
      fa: >-
        ماشین آلات, تجهیزات صنعتی, پمپ, کمپرسور, شیرآلات صنعتی, گیربکس صنعتی, هیدرولیک, پنوماتیک,
        لیفتراک, جرثقیل, نوار نقاله, سنگ شکن, الکتروموتور, بلبرینگ, دیگ بخار, بیل مکانیکی
      de: >-
        Maschinenbau, Anlagenbau, Pumpen, Ventile, Kompressoren, Fördertechnik, Hydraulik,
        Gabelstapler, Werkzeugmaschinen, Baumaschinen
      fr: >-
        machines industrielles, pompes, vannes, compresseur, convoyeur, concasseur,
        chariot élévateur
      es: >-
        maquinaria, válvulas, compresores, trituradora, montacargas, equipos industriales
      pt: >-
        máquinas industriais, válvulas, compressores, britador, empilhadeira
      ru: >-
        промышленное оборудование, станки, насосы, компрессор, дробилка, погрузчик, конвейер
      ar: >-
        معدات صناعية, كسارة, مضخات, صمامات, مطحنة
      ja: >-
        産業機械, 工作機械, ポンプ, バルブ, 建設機械
  packaging-printing:
    name: {en: Packaging and printing, zh: 包装与印刷, fa: بسته‌بندی و چاپ}
    curlie: [Business]
    keywords:
      en: >-
        packaging, commercial printing, printing services, corrugated, cartons, labels,
        flexible packaging, offset printing, digital printing, screen printing, print shop,
        flexographic, business cards, brochures, signage, banners, large format, custom boxes,
        shrink wrap, pouches, closures, pallets, packaging machinery, bookbinding, prepress,
        die cutting, paperboard, blister, label printing
      zh: >-
        包装, 印刷, 纸箱, 包装盒, 包装袋, 印刷厂, 不干胶, 彩印, 胶印, 丝网印刷, 瓦楞纸, 包装材料,
        画册印刷, 吸塑, 喷绘, 油墨, 软包装, 礼盒
      fa: >-
        بسته بندی, چاپخانه, چاپ افست, چاپ دیجیتال, کارتن, جعبه سازی, لیبل, کارت ویزیت, چاپ بنر,
        چاپ سیلک, صحافی, نایلون, سلفون
      de: >-
        Verpackung, Verpackungen, Druckerei, Etiketten, Offsetdruck, Digitaldruck, Kartonagen,
        Visitenkarten
      fr: >-
        emballage, emballages, imprimerie, étiquettes, sérigraphie
      es: >-
        embalaje, envases, imprenta, serigrafía, impresión digital
      pt: >-
        embalagem, embalagens, rótulos, serigrafia, impressão digital
      ru: >-
        упаковка, типография, полиграфия, этикетки, гофрокартон
      ar: >-
        تغليف, مطبعة, التعبئة والتغليف, عبوات
      ja: >-
        包装, 印刷, 段ボール, 梱包, 名刺
  waste-water:
    name: {en: Waste and water, zh: 废弃物与水务, fa: پسماند و آب}
    curlie: [Business, Science]
    keywords:
      en: >-
        waste management, recycling, wastewater, water treatment, landfill, dumpster,
        garbage collection, sewage, sewer, hazardous waste, waste disposal, water utility,
        drinking water, desalination, reverse osmosis, stormwater, scrap, composting, solid waste,
        sludge, septic, remediation, water supply, trash, skip hire, e-waste, incineration,
        water purification, effluent
      zh: >-
        污水处理, 水处理, 废水, 垃圾处理, 垃圾分类, 废品回收, 再生资源, 固废, 危险废物, 自来水, 供水,
        水务, 污泥, 反渗透, 环保设备, 废气处理, 填埋, 垃圾焚烧, 环卫
      fa: >-
        پسماند, بازیافت, فاضلاب, تصفیه آب, تصفیه خانه, زباله, آبفا, آب شرب, آبرسانی, ضایعات,
        آب شیرین کن, اسمز معکوس
      de: >-
        Entsorgung, Recycling, Abwasser, Abfall, Kläranlage, Wasseraufbereitung, Containerdienst,
        Wasserversorgung, Müllabfuhr
      fr: >-
        déchets, recyclage, assainissement, eaux usées, eau potable, déchetterie
      es: >-
        residuos, reciclaje, aguas residuales, agua potable, depuradora
      pt: >-
        resíduos, reciclagem, esgoto, saneamento, aterro
      ru: >-
        отходы, утилизация, сточные воды, водоснабжение, водоканал, мусора
      ar: >-
        النفايات, إعادة التدوير, الصرف الصحي, معالجة المياه, تحلية
      ja: >-
        廃棄物, リサイクル, 下水道, 水処理, 浄水

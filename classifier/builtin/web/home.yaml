name: {en: Home and family, zh: 家居生活, fa: خانه و خانواده}
curlie: [Home]
keywords:
  en: >-
    household, homeowner, homeowners, home and garden, housekeeping, homemaking, homemaker,
    living room, bedroom, kitchen, bathroom, backyard, decor, furniture, garden, diy, cleaning,
    house cleaning, laundry, declutter, decluttering, organizing, chores, closet, storage ideas,
    interior, cozy, family life, housewares, stain removal, patio, porch, basement, attic, tidy,
    heating, air conditioning, kitchens, bathrooms
  zh: >-
    家居, 居家, 家装, 家用, 客厅, 卧室, 厨房, 卫生间, 阳台, 装修, 家具, 家电, 收纳, 家务, 家政, 保洁, 打扫, 生活窍门, 小妙招, 家居用品, 日用品,
    家居生活, 洗衣, 去污, 温馨, 家庭主妇, 浴室, 庭院, 除螨, 断舍离, 居室, 户型设计, 小户型, 样板间, 书房, 天花板,
    墙体, 地砖, 涂料, 衣橱, 书架, 床头, 床单, 窗台, 露台, 隔断, 屏风, 摆放, 淋浴, 厨具, 建材, 中式, 欧式, 清洁剂,
    抹布, 大扫除, 净水, 净化器, 饮水机, 吹风机, 美的, 花草, 花木, 产妇, 早产, 剖腹产
  fa: >-
    خانه‌داری, دکوراسیون, لوازم خانه, لوازم منزل, آشپزخانه, اتاق خواب, اتاق نشیمن, پذیرایی, حمام,
    نظافت, نظافت منزل, خانه‌تکانی, تمیز کردن, لکه, شستشو, چیدمان, خانگی, بالکن,
    ترفندهای خانه‌داری, قالیشویی, اسباب‌کشی, کدبانو, وسایل خانه
  de: >-
    Haushalt, Wohnen, Zuhause, Haus und Garten, Wohnzimmer, Schlafzimmer, Küche, Badezimmer,
    Einrichtung, Putzen, Haushaltstipps, Wäsche, Aufräumen, Eigenheim, Terrasse, Balkon,
    Flecken, Wohnideen, Hausbesitzer, Reinigung, Kinderzimmer, Heimwerker, Beet, gießen
  fr: >-
    ménage, maison et jardin, salle de bain, rangement, décoration, entretien maison, linge,
    nettoyage, terrasse
  es: >-
    hogar, limpieza, decoración, dormitorio, cuarto de baño, tareas domésticas,
    trucos caseros, terraza, manchas, menaje
  pt: >-
    lar, limpeza, decoração, banheiro, sala de estar, faxina, organização da casa, varanda,
    utilidades domésticas, quintal
  ru: >-
    уборка, домашний, уют, интерьер, кухня, спальня, ванная, гостиная, стирка, домоводство,
    быт
  ar: >-
    المنزل, تنظيف, ديكور, المطبخ, غرفة النوم, التدبير المنزلي, الغسيل, البقع, منزلية
  ja: >-
    暮らし, 家事, 掃除, 収納, 住まい, リビング, キッチン, 洗濯, 片付け, 生活雑貨
children:
  gardening:
    name: {en: Gardening, zh: 园艺, fa: باغبانی و گل‌وگیاه}
    curlie: [Home, Recreation, Business]
    keywords:
      en: >-
        garden, gardening, gardens, gardener, gardeners, planting, perennials, annuals, shrubs,
        seeds, seedlings, bulbs, compost, mulch, soil, pruning, weeds, lawn, lawn care, mowing,
        landscaping, landscaper, landscape design, garden centre, garden center, plant nursery,
        greenhouse, houseplants, succulents, cactus, orchids, roses, bonsai, blooms, flowering,
        foliage, vegetable garden, raised beds, allotment, potting, watering, fertilizer,
        horticulture, horticultural, cultivar, cuttings, propagation, hardiness, full sun, hedge,
        arborist, tree service, sprinkler, daylily, hosta, dahlia, hydrangea, permaculture, rhs,
        aphids
      zh: >-
        园艺, 花卉, 养花, 盆栽, 盆景, 绿植, 多肉, 花园, 庭院, 种花, 浇水, 施肥, 修剪, 扦插, 换盆, 盆土, 花盆, 营养土, 播种, 发芽, 开花, 花期,
        叶片, 黄叶, 烂根, 光照, 月季, 兰花, 绿萝, 茉莉, 杜鹃, 绣球, 君子兰, 仙人掌, 苗木, 苗圃, 草坪, 园林, 绿化, 阳台种菜, 菜园, 花友, 花苗,
        球根, 蚜虫, 植栽, 水培, 堆肥, 观叶, 花市
      fa: >-
        باغبانی, گل و گیاه, گیاهان آپارتمانی, گیاه, گلدان, باغچه, نگهداری گل, آبیاری, کود,
        خاک گلدان, قلمه, هرس, کاشت, بذر, نهال, کاکتوس, ساکولنت, ارکیده, بونسای, سانسوریا, پتوس,
        فیکوس, زاموفیلیا, شمعدانی, گل رز, چمن, فضای سبز, محوطه‌سازی, روف گاردن, گلدهی, برگ‌ها,
        شته, کوکوپیت, زینتی, تراریوم, گل‌های آپارتمانی, تعویض گلدان, کوددهی, خاک برگ, پرلیت,
        نور غیرمستقیم, زرد شدن برگ, پوسیدگی ریشه, سبزی‌کاری, نشا, بگونیا
      de: >-
        Garten, Gärtnerei, Pflanzen, Stauden, Gartenbau, Gartengestaltung, Gartenpflege, Rasen,
        Hochbeet, Kompost, Aussaat, Sträucher, Hecke, Zimmerpflanzen, Baumschule, Kleingarten,
        Landschaftsbau, Rosen, Dünger, Unkraut, Blüten, Gewächshaus, winterhart, Gärtner
      fr: >-
        jardin, jardinage, plantes, potager, vivaces, semis, pelouse, arbustes, paysagiste,
        pépinière, compost, arrosage
      es: >-
        jardín, jardinería, plantas, huerto, macetas, césped, poda, vivero, abono, riego,
        suculentas, arbustos
      pt: >-
        jardim, jardinagem, plantas, horta, vasos, gramado, poda, paisagismo, adubo, mudas,
        suculentas, orquídeas
      ru: >-
        сад, огород, растения, рассада, дача, садоводство, газон, обрезка, полив, саженцы,
        комнатные растения, клумба
      ar: >-
        البستنة, نباتات, تنسيق حدائق, نباتات الزينة, شتلات, تقليم, سماد, الصبار, مشتل
      ja: >-
        ガーデニング, 園芸, 庭, 観葉植物, 家庭菜園, 盆栽, 剪定, 多肉植物, 水やり, 造園, 鉢植え
  furniture-decor:
    name: {en: Furniture and decor, zh: 家具与装饰, fa: مبلمان و دکوراسیون}
    curlie: [Home, Shopping, Business]
    keywords:
      en: >-
        furniture, sofa, sofas, couch, sectional, armchair, recliner, chairs, dining table,
        coffee table, dresser, wardrobe, nightstand, bookcase, sideboard, ottoman, stools,
        mattress, mattresses, headboard, bedding, duvet, pillows, cushions, linens, rugs, rug,
        carpets, curtains, drapes, blinds, shutters, lamps, chandelier, pendant lights, mirrors,
        vases, wall art, wallpaper, decor, home decor, decorating, interior design,
        interior designer, furnishings, upholstery, upholstered, solid wood, oak, walnut, teak,
        rattan, ikea, wayfair, mid-century, living room, tableware, showroom
      zh: >-
        家具, 沙发, 床垫, 衣柜, 餐桌, 茶几, 书柜, 书桌, 椅子, 电视柜, 鞋柜, 床头柜, 实木, 红木, 板式, 布艺, 真皮沙发, 全屋定制, 软装, 家饰, 装饰,
        窗帘, 地毯, 灯具, 灯饰, 吊灯, 台灯, 墙纸, 壁纸, 装饰画, 摆件, 花瓶, 家纺, 床品, 四件套, 被子, 枕头, 抱枕, 室内设计, 北欧风, 新中式, 简约,
        轻奢, 效果图, 宜家, 红星美凯龙, 居然之家, 欧派, 索菲亚, 家私, 寝具, 系统柜, 玄关, 背景墙
      fa: >-
        مبلمان, مبل, مبل راحتی, کاناپه, میز ناهارخوری, جلومبلی, میز تلویزیون, سرویس خواب,
        تخت خواب, تشک, کمد, کمد دیواری, بوفه, دراور, فرش, قالی, فرش ماشینی, موکت, لوستر, آباژور,
        کاغذ دیواری, دکوراسیون, دکوراسیون داخلی, طراحی داخلی, دکوری, دکوراتیو, روتختی,
        کالای خواب, کوسن, بالش, ایکیا, چستر, تابلو فرش, ام‌دی‌اف, ظروف
      de: >-
        Möbel, Sofa, Sessel, Esstisch, Stühle, Schrank, Kommode, Regal, Betten, Matratzen,
        Bettwäsche, Teppich, Gardinen, Vorhänge, Leuchten, Lampen, Deko, Wohnaccessoires,
        Polstermöbel, Möbelhaus, Massivholz, Inneneinrichtung, Raumausstatter, Tapeten, Kissen
      fr: >-
        meubles, mobilier, canapé, fauteuil, matelas, literie, tapis, rideaux, luminaires, déco,
        armoire, coussins
      es: >-
        muebles, sofá, sillas, colchones, armario, alfombras, cortinas, lámparas, mobiliario,
        interiorismo, cojines
      pt: >-
        móveis, sofá, cadeiras, colchão, guarda-roupa, tapetes, cortinas, luminárias, poltrona,
        almofadas, planejados
      ru: >-
        мебель, диван, кресло, шкаф, матрас, кровать, ковры, шторы, светильники, декор,
        дизайн интерьера
      ar: >-
        أثاث, كنب, مفروشات, غرف نوم, سجاد, ستائر, مراتب, ديكورات, طاولات, ثريات
      ja: >-
        家具, インテリア, ソファ, ベッド, カーテン, 照明, テーブル, チェア, 寝具, ラグ, ニトリ
  home-improvement:
    name: {en: Home improvement, zh: 装修与维修, fa: بازسازی و تعمیرات خانه}
    curlie: [Home, Business]
    keywords:
      en: >-
        home improvement, remodeling, remodel, renovation, renovations, kitchen remodeling,
        bathroom remodeling, handyman, diy, home repair, plumbing, plumber, plumbers, electrician,
        roofing, roofer, roof repair, shingles, gutters, siding, flooring, hardwood, laminate,
        tile, tiles, grout, drywall, plastering, painting contractor, painters, cabinets,
        countertops, faucet, shower, bathtub, replacement windows, double glazing, garage door,
        decking, fence, fences, driveway, insulation, hvac, furnace, boiler, water heater,
        drain cleaning, chimney, locksmith, termite, water damage, carpentry, joinery, power tools,
        home depot, lowe's, free estimate, licensed and insured, loft conversion, conservatory,
        swimming pools, septic
      zh: >-
        装修, 家装, 装修公司, 装饰公司, 翻新, 旧房改造, 硬装, 半包, 全包, 装修预算, 水电改造, 防水,
        瓷砖, 地板, 木地板, 吊顶, 墙面, 乳胶漆, 刷漆, 腻子, 门窗, 断桥铝, 木门, 防盗门, 橱柜, 台面,
        卫浴, 马桶, 花洒, 水龙头, 淋浴房, 浴缸, 水管, 漏水, 疏通, 下水道, 插座, 地暖, 暖气片, 甲醛,
        电钻, 五金工具, 木工, 瓦工, 电工, 开锁, 装潢, 修缮, 抓漏, 统包, 阳光房, 美缝, 土巴兔
      fa: >-
        بازسازی ساختمان, بازسازی منزل, تعمیرات ساختمان, نقاشی ساختمان, لوله‌کشی, لوله بازکنی,
        نشت‌یابی, برقکاری, سیم‌کشی, کاشی, سرامیک, کاشی‌کاری, پارکت, لمینت, کفپوش, کناف, سقف کاذب,
        گچ‌کاری, کابینت, کابینت آشپزخانه, شیرآلات, روشویی, توالت فرنگی, پنجره دوجداره, درب ضد سرقت,
        یو‌پی‌وی‌سی, شوفاژ, رادیاتور, پکیج, عایق‌کاری, دریل, ابزارآلات, نجاری, کلیدسازی, دیوارپوش,
        تاسیسات
      de: >-
        Renovierung, Sanierung, Heimwerken, Handwerker, Badsanierung, Sanitär, Heizung,
        Dachdecker, Malerbetrieb, Maler, Fliesen, Parkett, Laminat, Fenster, Haustüren, Rollläden,
        Dämmung, Elektriker, Tischlerei, Schreinerei, Baumarkt, Trockenbau, Meisterbetrieb,
        Wärmepumpe, Schlüsseldienst, Wintergarten, Markisen, Innenausbau
      fr: >-
        rénovation, bricolage, plombier, plomberie, toiture, carrelage, menuiserie, isolation,
        chauffagiste, électricien, serrurier
      es: >-
        reformas, bricolaje, fontanero, fontanería, azulejos, tejado, carpintería, electricista,
        cerrajero, ferretería, impermeabilización
      pt: >-
        reforma residencial, encanador, eletricista, telhado, pisos, azulejos, marcenaria,
        pedreiro, chaveiro, esquadrias
      ru: >-
        ремонт квартир, отделка, сантехника, плитка, ламинат, кровля, пластиковые окна,
        натяжные потолки, электрик, утепление, штукатурка
      ar: >-
        ترميم, تشطيبات, سباكة, سباك, بلاط, سيراميك, عزل أسطح, كشف تسربات, نجار, مكافحة حشرات
      ja: >-
        リフォーム, リノベーション, 外壁塗装, 屋根, 工務店, 水漏れ, フローリング, 内装, 日曜大工, エクステリア, 雨漏り
  appliances:
    name: {en: Appliances, zh: 家用电器, fa: لوازم خانگی}
    curlie: [Home, Shopping, Business]
    keywords:
      en: >-
        appliances, appliance, home appliances, kitchen appliances, appliance repair,
        refrigerator, refrigerators, fridge, freezer, washing machine, washer, washers, dryer,
        dryers, dishwasher, dishwashers, oven, ovens, microwave, cooktop, stove, hob, range hood,
        cooker, vacuum cleaner, robot vacuum, air conditioner, air purifier, dehumidifier,
        humidifier, space heater, ceiling fan, water purifier, blender, toaster, kettle,
        coffee maker, espresso machine, air fryer, food processor, stand mixer, juicer,
        rice cooker, steam iron, cookware, whirlpool, kenmore, maytag, frigidaire, electrolux,
        miele, dyson, kitchenaid, haier, roomba, energy star, thermostat, smart home
      zh: >-
        家电, 电器, 家用电器, 冰箱, 洗衣机, 空调, 彩电, 电视机, 热水器, 油烟机, 燃气灶, 洗碗机, 微波炉, 烤箱, 电饭煲, 电磁炉, 压力锅, 空气炸锅, 豆浆机,
        破壁机, 榨汁机, 咖啡机, 电水壶, 吸尘器, 扫地机器人, 洗地机, 净水器, 空气净化器, 加湿器, 除湿机, 电风扇, 取暖器, 干衣机, 小家电, 厨电, 白电, 变频,
        能效, 滚筒, 制冷, 海尔, 格力, 海信, 长虹, TCL, 苏泊尔, 九阳, 方太, 戴森, 智能家居, 冷气机, 雪柜, 电锅, 以旧换新
      fa: >-
        لوازم خانگی, یخچال, فریزر, ساید بای ساید, ماشین لباسشویی, لباسشویی, ظرفشویی, اجاق گاز,
        مایکروویو, مایکروفر, جاروبرقی, جارو رباتیک, کولر گازی, کولر آبی, اسپلیت, بخاری, آبگرمکن,
        پنکه, تصفیه آب, تصفیه هوا, چای‌ساز, قهوه‌ساز, اسپرسوساز, سرخ‌کن, مخلوط‌کن, آبمیوه‌گیری,
        غذاساز, چرخ گوشت, پلوپز, اتو, هود, اسنوا, پاکشوما, امرسان, پارس خزر, ال‌جی, بوش,
        تعمیر یخچال
      de: >-
        Haushaltsgeräte, Hausgeräte, Waschmaschine, Kühlschrank, Geschirrspüler, Wäschetrockner,
        Backofen, Kochfeld, Mikrowelle, Staubsauger, Saugroboter, Kaffeevollautomat,
        Kaffeemaschine, Küchenmaschine, Wasserkocher, Dunstabzugshaube, Gefrierschrank, Miele,
        Elektrogeräte, Heißluftfritteuse, Klimagerät
      fr: >-
        électroménager, lave-linge, réfrigérateur, lave-vaisselle, aspirateur, micro-ondes,
        sèche-linge, congélateur, cafetière, hotte
      es: >-
        electrodomésticos, lavadora, frigorífico, nevera, lavavajillas, aspiradora, microondas,
        secadora, cafetera, freidora, aire acondicionado
      pt: >-
        eletrodomésticos, geladeira, máquina de lavar, fogão, micro-ondas, aspirador,
        liquidificador, ar-condicionado, lava-louças, brastemp
      ru: >-
        бытовая техника, холодильник, стиральная машина, пылесос, посудомоечная, микроволновка,
        кондиционер, духовой шкаф, мультиварка, кофемашина
      ar: >-
        أجهزة منزلية, ثلاجة, غسالة, مكيف, مكنسة, ميكروويف, خلاط, بوتاجاز, سخان, غسالات
      ja: >-
        家電, 冷蔵庫, 洗濯機, エアコン, 掃除機, 電子レンジ, 炊飯器, 空気清浄機, 食洗機, 加湿器
  parenting:
    name: {en: Parenting, zh: 育儿亲子, fa: فرزندپروری}
    curlie: [Home, Kids_and_Teens, Society]
    keywords:
      en: >-
        parenting, parents, parenthood, baby, babies, toddler, toddlers, newborn, infant, mom,
        moms, mum, mums, mommy, motherhood, dad, dads, fatherhood, pregnancy, pregnant,
        trimester, childbirth, postpartum, doula, breastfeeding, baby food, weaning, diaper,
        diapers, nappies, stroller, pram, crib, car seat, potty training, teething, tantrums,
        bedtime, sleep training, baby names, baby shower, child development, milestones,
        raising kids, your child, your baby, little one, preschooler, teens, screen time,
        childcare, daycare, nanny, babysitter, au pair, foster care, single parent, grandparents,
        playdate
      zh: >-
        育儿, 亲子, 宝宝, 婴儿, 幼儿, 新生儿, 宝妈, 妈妈, 爸爸, 父母, 孩子, 母婴, 怀孕, 孕妇, 孕期, 备孕, 胎儿, 胎教, 产检, 分娩, 产后, 坐月子,
        月嫂, 母乳, 喂养, 哺乳, 奶粉, 辅食, 断奶, 奶瓶, 纸尿裤, 尿布, 婴儿车, 安全座椅, 早教, 家庭教育, 带娃, 二胎, 哭闹, 哄睡, 叛逆, 青春期,
        教养, 管教, 准妈妈, 婴幼儿, 托育, 保姆, 妈咪, 爸妈, 月龄, 亲子关系, 托婴, 副食品
      fa: >-
        فرزندپروری, تربیت کودک, تربیت فرزند, والدین, نوزاد, نوزادان, کودک, کودکان, فرزند, فرزندان,
        مادران, مادر و کودک, بارداری, باردار, جنین, شیردهی, شیر مادر, شیر خشک, غذای کمکی, پوشک,
        سیسمونی, کالسکه, شیشه شیر, نی‌نی, نوپا, شیرخوار, رشد کودک, لجبازی, خواب کودک, نوجوان,
        بلوغ, پرستار کودک, مهدکودک, اسم دختر, اسم پسر, فرزندخواندگی, پدر و مادر, پس از زایمان
      de: >-
        Eltern, Baby, Babys, Kleinkind, Erziehung, Schwangerschaft, schwanger, Geburt, Stillen,
        Mama, Papa, Windeln, Kinderwagen, Beikost, Elternzeit, Elterngeld, Hebamme, Familienleben,
        Tagesmutter, Kinderbetreuung, Pubertät, Vornamen, Säugling, Wochenbett, Alleinerziehende
      fr: >-
        bébé, parentalité, grossesse, enceinte, allaitement, maman, accouchement, poussette,
        nourrisson, puériculture, nounou, biberon
      es: >-
        bebé, crianza, embarazo, embarazada, lactancia, maternidad, mamá, pañales, recién nacido,
        paternidad, rabietas
      pt: >-
        bebê, maternidade, gravidez, gestante, amamentação, mamãe, fraldas, recém-nascido, filhos,
        paternidade, enxoval
      ru: >-
        малыш, ребенок, беременность, родители, воспитание, роды, грудное вскармливание,
        новорожденный, подгузники, прикорм, коляска
      ar: >-
        تربية الأطفال, الرضيع, الحمل, الأمومة, الرضاعة, الولادة, حفاضات, طفلك, الحامل, المولود
      ja: >-
        育児, 子育て, 赤ちゃん, 妊娠, 出産, ママ, 離乳食, 授乳, おむつ, ベビーカー, 新生児
  cleaning:
    name: {en: Cleaning, zh: 清洁保洁, fa: نظافت}
    curlie: [Home, Business]
    keywords:
      en: >-
        cleaning services, house cleaning, carpet cleaning, pest control, janitorial, maid service,
        laundry, dry cleaning, window cleaning, pressure washing, cleaners, deep cleaning,
        stain removal, detergent, disinfectant, housekeeping, exterminator, termites, bed bugs,
        upholstery cleaning, commercial cleaning, cleaning products, mop, duct cleaning,
        mold removal, laundromat, rodents
      zh: >-
        保洁, 家政, 清洁, 清洗, 干洗, 洗衣店, 开荒保洁, 除甲醛, 灭鼠, 杀虫, 白蚁, 洗涤剂, 消杀,
        钟点工, 去污, 蟑螂, 地毯清洗, 大扫除
      fa: >-
        نظافت, نظافت منزل, قالیشویی, مبل شویی, خشکشویی, سمپاشی, شوینده, لکه بری, نماشویی,
        خدمات نظافتی, ساس, خانه تکانی
      de: >-
        Gebäudereinigung, Reinigungsfirma, Schädlingsbekämpfung, Fensterreinigung, Wäscherei,
        Putzmittel, Haushaltshilfe, Teppichreinigung
      fr: >-
        nettoyage, femme de ménage, blanchisserie, dératisation, lessive
      es: >-
        limpieza, control de plagas, lavandería, tintorería, fumigación
      pt: >-
        limpeza, dedetização, lavanderia, faxina, diarista
      ru: >-
        уборка, клининг, химчистка, дезинсекция, стирка
      ar: >-
        شركة تنظيف, تنظيف, مكافحة الحشرات, غسيل سجاد, رش مبيدات
      ja: >-
        ハウスクリーニング, 掃除, 害虫駆除, 洗濯, 清掃

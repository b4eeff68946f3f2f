name: {en: Agriculture, zh: 农业, fa: کشاورزی}
curlie: [Business, Science]
keywords:
  en: >-
    agriculture, agricultural, farm, farming, farmer, farmers, farms, crop, crops, livestock,
    harvest, farmland, agribusiness, growers, ranch, usda, fao, defra, agronomy, irrigation,
    fertilizer, hectares, soil, cattle, dairy, organic farming, family farm, farm bureau,
    farm bill, smallholder, food security, cooperative extension, agritech, agri, agrifood,
    horticulture, pasture, pesticide, yields, sustainable agriculture, regenerative, agroecology,
    tractor, forestry, aquaculture, permaculture
  zh: >-
    农业, 农民, 农村, 三农, 农产品, 农户, 种植, 养殖, 农场, 农田, 耕地, 粮食, 农业部,
    农业农村部, 农业局, 农科院, 农技, 农资, 合作社, 乡村振兴, 新农村, 现代农业, 生态农业,
    丰收, 产量, 增收, 惠农, 农作物, 畜牧, 灌溉, 化肥, 农药, 万亩, 种业, 农机, 农牧,
    林业, 渔业, 农副产品, 家庭农场, 土地流转, 农业科技, 农垦, 涉农, 农委会, 农会, 农友,
    休耕, 产销班, 渔农, 村民, 耕作, 耕种, 农用, 农林, 农耕, 稻田, 麦田, 收成, 减产, 高产, 丰产, 歉收, 谷物, 庄稼,
    粮仓, 口粮, 储粮, 旱灾, 栽种, 栽植, 引种, 种质, 幼苗, 树苗, 除草, 病害, 肥力, 氮肥, 磷肥, 良田, 每亩, 灌区,
    排灌, 水渠, 农事, 农忙, 农活, 农产, 农作, 老农, 种田, 种地, 种菜, 务农, 专业户, 供销社, 牧区, 牧业, 圈养,
    放养, 防疫, 扑杀, 公猪, 羊群, 牛群, 牛羊, 果品, 果蔬, 瓜果, 茶农, 棉农, 菜篮子, 甜菜, 木薯, 甘薯, 苜蓿, 荞麦,
    烤烟, 油料, 大麦, 稻米, 杂交, 授粉, 滩涂, 鱼种, 伐木, 种粮, 高标准农田, 散养, 打药, 杂草, 滞销
  fa: >-
    کشاورزی, کشاورز, کشاورزان, جهاد کشاورزی, محصولات کشاورزی, مزرعه, مزارع, زراعت, زراعی,
    باغداری, دامداری, کشت, هکتار, آبیاری, اراضی کشاورزی, بهره‌برداران, روستایی, عشایر,
    امنیت غذایی, خرید تضمینی, نهاده, نهاده‌های, کود, سموم, بذر, خودکفایی, تعاون روستایی,
    کشت و صنعت, ترویج کشاورزی, بخش کشاورزی, منابع طبیعی, شیلات, دام و طیور, گلخانه, خشکسالی,
    برداشت محصول, صنایع تبدیلی, سال زراعی, باغی, تولیدات دامی, اراضی, برداشت, زارعان, آفت, نخیلات, چغندر
  de: >-
    landwirtschaft, landwirt, landwirte, bauern, bauernhof, agrar, landwirtschaftliche, ernte, ackerbau,
    hektar, bauernverband, agrarpolitik, landwirtschaftskammer, ökolandbau, tierhaltung, dünger,
    erzeuger, landwirtschaftlichen, direktvermarktung, bioland, demeter, grünland, acker,
    agrarwirtschaft, landvolk, Gülle, Pestizide, Agrarminister, Direktzahlungen, Almwirtschaft
  fr: >-
    agriculture, agricole, agriculteurs, ferme, exploitation agricole, récolte, élevage, paysans,
    hectares, agronomie, fnsea, chambre d'agriculture, agricoles, engrais, agroécologie
  es: >-
    agricultura, agrícola, agricultores, agropecuario, cosecha, ganadería, hectáreas, agrario, cultivo,
    granja, campesinos, riego, agronomía, fertilizantes, agro
  pt: >-
    agricultura, agrícola, agricultores, agronegócio, agropecuária, safra, fazenda, produtor rural,
    hectares, embrapa, lavoura, irrigação, agronomia, fertilizantes, agro
  ru: >-
    сельское хозяйство, фермер, аграрный, урожай, апк, сельскохозяйственный, минсельхоз, агрохолдинг,
    гектар, аграрии, ферма, удобрения, агроном, сельхозпродукция, сельского хозяйства
  ar: >-
    الزراعة, زراعي, المزارعين, مزرعة, محاصيل, الري, الزراعية, فدان, الفلاحة, الأمن الغذائي, أسمدة,
    الثروة الحيوانية, حصاد, الفلاحين, هكتار
  ja: >-
    農業, 農家, 農園, 農場, 農産物, 収穫, 栽培, 農協, 農林水産省, 農地, 畜産, 就農, 農村,
    肥料, 生産者
children:
  crops:
    name: {en: Crops, zh: 种植业, fa: زراعت و باغداری}
    curlie: [Business, Science, Home]
    keywords:
      en: >-
        crops, crop, wheat, corn, maize, soybean, soybeans, barley, oats, sorghum, canola,
        rapeseed, cotton, sugarcane, sugar beet, paddy, alfalfa, potato growers, grains, oilseed,
        pulses, bushel, bushels, acreage, yields, planting, sowing, harvest, harvesting, seed,
        seeds, cultivar, hybrids, germination, seedlings, agronomy, agronomist, arable, tillage,
        no-till, cover crops, crop rotation, crop protection, herbicide, fungicide, insecticide,
        pesticides, glyphosate, weed control, blight, aphids, nitrogen, urea, potash, fertilizer,
        soil fertility, irrigation, drip irrigation, drought, orchard, orchards, growers,
        horticulture, greenhouse, hydroponics, plantation, viticulture, plant breeding, gmo,
        monsanto, syngenta, corteva, grain elevator, post-harvest, rootstock, citrus
      zh: >-
        种植, 农作物, 作物, 小麦, 水稻, 玉米, 大豆, 棉花, 油菜, 花生, 马铃薯, 甘蔗, 高粱, 烟叶, 粮食, 夏粮, 秋粮, 稻谷, 杂交水稻, 播种, 春耕,
        秋收, 收割, 插秧, 育苗, 育种, 种子, 良种, 栽培, 亩产, 增产, 单产, 田间, 田间管理, 施肥, 追肥, 化肥, 复合肥, 有机肥, 尿素, 农药, 除草剂,
        杀虫剂, 杀菌剂, 病虫害, 虫害, 植保, 蚜虫, 灌溉, 滴灌, 墒情, 抗旱, 土壤, 大棚, 温室, 地膜, 果园, 果树, 果农, 菜农, 柑橘, 嫁接, 采收,
        食用菌, 秸秆, 轮作, 转基因, 袁隆平, 稻作, 稻农
      fa: >-
        زراعت, گندم, برنج, ذرت, کلزا, چغندرقند, نیشکر, پنبه, یونجه, سویا, دانه‌های روغنی, غلات,
        گندمکاران, شالیزار, شالیکاران, کاشت, سطح زیر کشت, دیم, بذر, نشا, نهال, ارقام, کود,
        کود شیمیایی, اوره, سمپاشی, آفات, آفت‌کش, علف‌کش, قارچ‌کش, علف‌های هرز, حفظ نباتات,
        آبیاری قطره‌ای, باغات, باغداران, باغبانی, مرکبات, نخلستان, پسته, زعفران, گلخانه‌ای,
        هیدروپونیک, سرمازدگی, الگوی کشت, اصلاح نباتات, صیفی, کشت پاییزه, هکتار
      de: >-
        ackerbau, getreide, weizen, mais, raps, gerste, zuckerrüben, aussaat, saatgut, ernte,
        pflanzenschutz, düngung, pflanzenbau, fruchtfolge, obstbau, gemüsebau, herbizid, sorten, erträge,
        bewässerung, winterweizen, zwischenfrucht, glyphosat, kartoffelanbau, anbau, fungizid
      fr: >-
        céréales, blé, maïs, colza, semis, semences, récolte, grandes cultures, maraîchage, verger,
        phytosanitaires, irrigation, arboriculture
      es: >-
        cultivos, trigo, maíz, soja, siembra, semillas, cosecha, cereales, plagas, herbicida, riego, olivar,
        invernadero
      pt: >-
        lavoura, soja, milho, trigo, plantio, sementes, colheita, safra, grãos, pragas, defensivos,
        cana-de-açúcar, cultivares
      ru: >-
        растениеводство, пшеница, зерно, посевная, семена, урожайность, ячмень, подсолнечник, гербицид,
        уборка урожая, озимые, зерновые, теплица
      ar: >-
        المحاصيل, القمح, الذرة, الشعير, القطن, بذور, حصاد, مبيدات, آفات, الري بالتنقيط, النخيل, شتلات,
        البيوت المحمية
      ja: >-
        栽培, 稲作, 水稲, 小麦, 田植え, 収穫, 農薬, 品種, 果樹, 病害虫, 作付, 播種, 水田
  livestock:
    name: {en: Livestock, zh: 畜牧业, fa: دامپروری}
    keywords:
      en: >-
        livestock, cattle, cows, cow, calf, calves, calving, heifer, heifers, steers,
        beef cattle, dairy farm, dairy cows, milking, herd, ranch, rancher, ranchers, ranching,
        angus, hereford, holstein, simmental, charolais, limousin, wagyu, sheep, ewes, lambs,
        lambing, rams, flock, shearing, fleece, goats, dairy goats, alpaca, alpacas, llamas,
        pigs, swine, hogs, sows, piglets, poultry, broiler, broilers, hens, chickens,
        laying hens, hatchery, feedlot, grazing, pasture, forage, silage, hay, fodder,
        animal feed, animal husbandry, breeding stock, sire, semen, embryo,
        artificial insemination, weaning, carcass, abattoir, slaughterhouse, stockyard,
        bull sale, grass-fed, mastitis, avian influenza, swine fever, foot-and-mouth, beekeeping,
        beekeeper, apiary, hives, bovine, ruminant
      zh: >-
        畜牧, 畜牧业, 养殖, 养殖场, 养殖户, 畜禽, 牲畜, 家禽, 生猪, 养猪, 猪场, 母猪, 仔猪,
        种猪, 猪价, 育肥, 出栏, 存栏, 奶牛, 肉牛, 养牛, 犊牛, 牧场, 牧民, 放牧, 牧草, 青贮,
        肉羊, 养羊, 绵羊, 山羊, 羔羊, 蛋鸡, 肉鸡, 养鸡, 鸡苗, 鸭苗, 孵化, 产蛋, 饲料, 饲养,
        豆粕, 兽药, 兽医, 动物防疫, 检疫, 疫病, 禽流感, 猪瘟, 口蹄疫, 蓝耳病, 配种, 繁育,
        屠宰, 圈舍, 猪舍, 粪污, 生鲜乳, 奶农, 养蜂, 蜂农, 蚕桑, 牧原, 温氏, 毛猪, 酪农, 畜产
      fa: >-
        دامداری, دامپروری, دام, دامدار, دامداران, دام زنده, دام سبک, دام سنگین, گاو, گاوداری,
        گوساله, تلیسه, گوسفند, بز, گله, شتر, طیور, مرغداری, مرغداران, جوجه‌ریزی, جوجه یکروزه,
        مرغ گوشتی, تخمگذار, بوقلمون, شترمرغ, بلدرچین, خوراک دام, علوفه, کنجاله, کنسانتره,
        نهاده‌های دامی, پرواربندی, شیر خام, شیردوشی, اصلاح نژاد, تلقیح مصنوعی, کشتارگاه,
        دامپزشکی, تب برفکی, آنفلوانزای پرندگان, زنبورداری, زنبورداران, کندو, مراتع, راس دام,
        دامی
      de: >-
        viehzucht, rinder, kühe, milchvieh, kälber, schweine, ferkel, schafe, ziegen, geflügel, legehennen,
        tierhaltung, nutztiere, futtermittel, weide, melken, mast, rinderzucht, silage, schlachthof, imker,
        imkerei, milchpreis, schweinehaltung, fleckvieh
      fr: >-
        élevage, éleveurs, bovins, vaches, troupeau, brebis, porcs, volailles, bétail, fourrage, pâturage,
        apiculture, ovins
      es: >-
        ganadería, ganado, ganaderos, vacuno, bovino, porcino, ovino, avícola, terneros, forraje, pastoreo,
        apicultura, rebaño
      pt: >-
        pecuária, gado, bovinos, rebanho, suínos, avicultura, bezerros, pastagem, nelore, boi gordo,
        pecuarista, apicultura, ovinos
      ru: >-
        животноводство, скот, коровы, крс, свиноводство, птицеводство, поголовье, комбикорм, надои, овцы,
        пчеловодство, телята, птицефабрика
      ar: >-
        الماشية, المواشي, الأبقار, الأغنام, الدواجن, أعلاف, الثروة الحيوانية, تسمين, الماعز, الإبل,
        تربية النحل, عجول, مراعي
      ja: >-
        畜産, 酪農, 乳牛, 肉牛, 養豚, 養鶏, 家畜, 飼料, 牧場, 放牧, 子牛, 養蜂, 搾乳
  forestry:
    name: {en: Forestry, zh: 林业, fa: جنگلداری}
    keywords:
      en: >-
        forestry, forest, forests, timber, forester, foresters, woodland, woodlands, logging,
        loggers, sawmill, sawmills, lumber, silviculture, reforestation, afforestation,
        forest management, forest service, forest products, timberland, tree farm, woodlot,
        tree planting, seedlings, thinning, clearcut, felling, stumpage, sawlogs, pulpwood,
        roundwood, softwood, hardwood, conifer, conifers, spruce, douglas fir, eucalyptus, teak,
        oak, old-growth, deforestation, agroforestry, fsc, pefc, bark beetle, wildfire,
        prescribed burn, skidder, forwarder, chainsaw, firewood, woodchip, biomass, board feet,
        coppice, arborist, arboriculture, tree surgeon, tree service, stump grinding,
        weyerhaeuser, forestry commission, canopy, landowners
      zh: >-
        林业, 森林, 林场, 造林, 植树, 植树造林, 林木, 木材, 林地, 林区, 林业局, 林草, 林农,
        林权, 林改, 林长制, 退耕还林, 天然林, 人工林, 公益林, 防护林, 经济林, 用材林, 森林覆盖率,
        森林资源, 森林防火, 护林, 护林员, 采伐, 间伐, 砍伐, 抚育, 封山育林, 苗木, 苗圃, 种苗,
        树种, 杉木, 松树, 杨树, 桉树, 毛竹, 竹林, 油茶, 原木, 锯材, 蓄积量, 林下经济, 林产品,
        碳汇, 绿化, 松材线虫, 古树, 营林, 治沙, 林务局, 林班, 国有林, 疏伐
      fa: >-
        جنگل, جنگل‌ها, جنگلداری, جنگلبانی, جنگلبان, جنگلکاری, جنگلی, منابع طبیعی, سازمان جنگل‌ها, آبخیزداری,
        مراتع, هیرکانی, جنگل‌های زاگرس, بلوط, راش, صنوبر, اکالیپتوس, زراعت چوب, چوب, الوار, قاچاق چوب,
        قطع درختان, نهالستان, نهال‌کاری, درختکاری, کاشت نهال, آتش‌سوزی جنگل, اطفای حریق, تنفس جنگل,
        جنگل‌زدایی, بیابان‌زدایی, یگان حفاظت, اراضی ملی, پوشش گیاهی, چوب‌بری, هیزم, ذخیره‌گاه, جنگل‌نشینان
      de: >-
        forstwirtschaft, forst, wald, förster, waldbesitzer, holzernte, sägewerk, aufforstung, borkenkäfer,
        forstamt, waldbau, rundholz, brennholz, fichte, holzeinschlag, forstbetrieb, waldumbau, baumarten,
        festmeter, baumpflege, landesforsten, forstwirt, nadelholz, baumfällung
      fr: >-
        forêt, forestier, sylviculture, scierie, reboisement, grumes, onf, abattage, bûcheron, résineux,
        forestière, élagage
      es: >-
        forestal, silvicultura, bosques, aserradero, reforestación, madera, tala, maderera,
        incendios forestales, eucalipto, plantaciones forestales, leña
      pt: >-
        florestal, silvicultura, florestas, serraria, reflorestamento, madeira, eucalipto, madeireira,
        manejo florestal, pinus, celulose, desmatamento
      ru: >-
        лесное хозяйство, лесничество, древесина, лесозаготовка, вырубка, пиломатериалы, лесхоз,
        лесовосстановление, лесной фонд, лесник, пилорама, рослесхоз
      ar: >-
        الغابات, الحراج, أخشاب, تشجير, قطع الأشجار, حرائق الغابات, الغطاء النباتي, غابة, الحرجية, الغابوي,
        حطب, الأحراج
      ja: >-
        林業, 森林, 木材, 間伐, 植林, 伐採, 森林組合, 製材, 林野庁, 造林, 国産材, 山林
  fisheries:
    name: {en: Fisheries & Aquaculture, zh: 渔业与水产, fa: شیلات و آبزی‌پروری}
    keywords:
      en: >-
        fisheries, fishery, aquaculture, fish farm, fish farming, commercial fishing, fishermen,
        fishing industry, fishing fleet, fishing vessel, trawler, trawlers, trawl, longline, purse seine,
        gillnet, bycatch, overfishing, fish stocks, fishing quota, catch limits, landings, stock assessment,
        hatchery, fingerlings, broodstock, smolt, salmon farming, farmed salmon, tilapia, catfish, shrimp,
        shrimp farming, prawn, oyster, oysters, mussels, scallops, shellfish, lobster, crab, tuna, cod,
        herring, mackerel, pollock, sardine, seaweed, mariculture, aquaponics, fishmeal, aquafeed,
        fish processing, seafood industry, sustainable seafood, sea lice, net pens, recirculating, fishers,
        illegal fishing, noaa fisheries, marine stewardship, fish market, inshore, pelagic
      zh: >-
        渔业, 水产, 水产养殖, 水产品, 渔民, 渔船, 渔港, 渔场, 渔政, 捕捞, 远洋渔业, 休渔,
        禁渔, 开渔, 渔获, 渔网, 拖网, 网箱, 池塘, 鱼塘, 鱼苗, 虾苗, 苗种, 养鱼, 养虾, 对虾,
        小龙虾, 河蟹, 大闸蟹, 草鱼, 鲢鱼, 罗非鱼, 鲈鱼, 大黄鱼, 鳗鱼, 甲鱼, 海参, 鲍鱼, 牡蛎,
        扇贝, 贝类, 海带, 紫菜, 金枪鱼, 海水养殖, 淡水养殖, 海洋牧场, 增殖放流, 增氧机, 饵料,
        投喂, 鱼病, 鱼粉, 渔业资源, 海产品, 渔业署, 渔会, 鱼塭, 虱目鱼, 石斑鱼, 鲔鱼
      fa: >-
        شیلات, آبزیان, آبزی‌پروری, پرورش ماهی, پرورش میگو, صیادان, صیاد, صید, صیادی, لنج, شناور صیادی,
        بندر صیادی, ترال, تور صیادی, فصل صید, صید غیرمجاز, قزل‌آلا, کپور, تیلاپیا, میگو, ماهیان خاویاری,
        خاویار, کیلکا, ماهی سفید, ماهیان استخوانی, تن ماهیان, بچه ماهی, سردآبی, گرمابی, پرورش در قفس,
        استخر پرورش, تکثیر, رهاسازی, ذخایر آبزیان, خوراک آبزیان, پودر ماهی, شیلاتی, جلبک, تعاونی پره
      de: >-
        fischerei, aquakultur, fischzucht, fischer, fangquote, fischbestände, teichwirtschaft, fischkutter,
        überfischung, forellenzucht, fischwirtschaft, berufsfischer, beifang, schleppnetz, lachszucht,
        fangflotte, hering, kabeljau, besatzfische, fischfang, karpfenteich, fischwirt
      fr: >-
        aquaculture, pisciculture, marins-pêcheurs, chalutier, ostréiculture, quotas de pêche, halieutique,
        criée, conchyliculture, surpêche, pêcheries, huîtres
      es: >-
        acuicultura, pesquero, pesquera, piscifactoría, pescadores, flota pesquera, cuotas de pesca,
        pesquería, lonja, salmonicultura, pesca artesanal, camaronera
      pt: >-
        aquicultura, piscicultura, pescado, pesqueira, pescadores, tilápia, alevinos, carcinicultura,
        pesca artesanal, defeso, frota pesqueira, maricultura
      ru: >-
        рыболовство, аквакультура, рыбоводство, вылов, промысел, траулер, росрыболовство, путина, минтай,
        рыбхоз, мальки, рыбопромышленники
      ar: >-
        الثروة السمكية, الاستزراع السمكي, مصايد, الصيادين, الصيد البحري, مزارع سمكية, تربية الأسماك, البلطي,
        الروبيان, قوارب الصيد, الأحياء المائية, زريعة
      ja: >-
        漁業, 水産, 養殖, 漁協, 漁師, 漁船, 漁港, 水揚げ, 漁獲, 水産庁, 定置網, 稚魚
  farm-machinery:
    name: {en: Farm Machinery, zh: 农业机械, fa: ماشین‌آلات کشاورزی}
    curlie: [Business, Shopping]
    keywords:
      en: >-
        tractor, tractors, farm equipment, farm machinery, agricultural machinery, agricultural equipment,
        combine harvester, combines, harvester, baler, balers, plough, plow, cultivator, harrow,
        disc harrow, seeder, seed drill, planter, sprayer, sprayers, spreader, manure spreader, tiller,
        rotavator, mower conditioner, tedder, windrower, forage harvester, hay equipment, front loader,
        telehandler, skid steer, implements, pto, three-point hitch, john deere, deere, case ih,
        new holland, massey ferguson, kubota, claas, fendt, agco, valtra, deutz-fahr, kuhn, krone, mahindra,
        farmall, allis-chalmers, compact tractor, antique tractor, tractor parts, grain dryer, grain bin,
        auger, center pivot, milking machine, precision agriculture, precision farming, autosteer,
        agritechnica, thresher, mechanization
      zh: >-
        农机, 农业机械, 拖拉机, 收割机, 联合收割机, 播种机, 插秧机, 旋耕机, 微耕机, 打捆机,
        脱粒机, 烘干机, 喷雾机, 植保机, 植保无人机, 青贮机, 粉碎机, 铡草机, 采棉机, 收获机,
        施肥机, 开沟机, 翻转犁, 农机具, 农具, 机具, 农机化, 机械化, 农机补贴, 购置补贴, 农机手,
        机手, 农机合作社, 跨区作业, 机收, 机耕, 机播, 深松, 秸秆还田, 农用车, 农机配件, 农机展,
        农机监理, 东方红, 一拖, 雷沃, 约翰迪尔, 久保田, 沃得, 洋马, 喷灌机, 挤奶机, 智慧农业,
        耕耘机, 曳引机, 中耕机
      fa: >-
        ماشین‌آلات کشاورزی, ادوات کشاورزی, ماشین‌های کشاورزی, کمباین, مکانیزاسیون, مکانیزه, گاوآهن,
        کولتیواتور, روتیواتور, تیلر, بذرکار, خطی‌کار, ردیف‌کار, نشاکار, کودپاش, سمپاش, دروگر, خرمنکوب, بیلر,
        چاپر, علف چین, شخم, خاک‌ورزی, دنباله‌بند, فرگوسن, جاندیر, نیوهلند, تراکتور باغی, تراکتور کشاورزی,
        کمباین‌داران, پهپاد سمپاش, شیردوش, کشاورزی دقیق, آبیاری بارانی, ادوات, تجهیزات کشاورزی
      de: >-
        landtechnik, traktor, landmaschinen, schlepper, mähdrescher, pflug, traktoren, ballenpresse,
        sämaschine, grubber, feldspritze, frontlader, güllefass, häcksler, mähwerk, fendt, claas,
        john deere, deutz, hoflader, zapfwelle, lohnunternehmer, kreiselegge, agritechnica, trecker
      fr: >-
        tracteur, matériel agricole, moissonneuse-batteuse, charrue, semoir, pulvérisateur,
        machinisme agricole, tracteurs, épandeur, ensileuse, motoculteur, déchaumeur
      es: >-
        tractor, maquinaria agrícola, cosechadora, arado, sembradora, pulverizadora, tractores, aperos,
        empacadora, motocultor, implementos agrícolas, abonadora
      pt: >-
        trator, máquinas agrícolas, colheitadeira, arado, plantadeira, pulverizador, tratores,
        implementos agrícolas, semeadora, agrishow, roçadeira, enfardadeira
      ru: >-
        трактор, сельхозтехника, комбайн, плуг, сеялка, борона, культиватор, опрыскиватель, мотоблок,
        ростсельмаш, мтз, жатка
      ar: >-
        جرار زراعي, جرارات, معدات زراعية, حصادة, محراث, الآلات الزراعية, الميكنة الزراعية, بذارة, مرشات,
        تراكتور, الري المحوري, عزاقة
      ja: >-
        トラクター, 農機, 農業機械, コンバイン, 田植機, 耕運機, 農機具, クボタ, ヤンマー, 草刈機,
        スマート農業, 管理機

name: {en: Hobbies, zh: 兴趣爱好, fa: سرگرمی و تفریح}
curlie: [Recreation]
keywords:
  en: >-
    hobby, hobbies, hobbyist, hobbyists, enthusiast, enthusiasts, pastime, leisure, recreation,
    recreational, spare time, handmade, collectors, crafts, hobby shop, kits, club members,
    club meetings, swap meet, beginners, workshop projects, tinkering, homemade, my collection,
    fellow enthusiasts, aficionados, do-it-yourself, show and tell, magic tricks, juggling,
    kites, scouts, scouting, boy scouts, cub scouts, troop, boating, yacht club, kayaking,
    canoeing, birding
  zh: >-
    爱好, 兴趣爱好, 爱好者, 发烧友, 同好, 手工, 手作, 自制, 消遣, 闲暇, 兴趣小组, 玩友, 达人, 入坑, 把玩, 嗜好, 休闲活动, 户外, 魔术, 风筝, 陀螺,
    空竹, 业余爱好, 制作教程, 珍品, 青花, 青瓷, 白瓷, 漆器, 珐琅, 景泰蓝, 铜镜, 银币, 纪念章, 邮资, 泥塑, 绣花,
    针线, 缝制, 丝线, 宿营
  fa: >-
    سرگرمی, تفریح, اوقات فراغت, تفریحی, تفریحات, علاقه‌مندان, آماتور, دست‌ساز, کاردستی,
    کلکسیون, تفننی, خودساخته, شعبده‌بازی, بادبادک, تردستی, سرگرمی‌های, وقت آزاد
  de: >-
    Hobby, Hobbys, Freizeit, Freizeitgestaltung, Hobbyisten, Bastler, Sammler, Gleichgesinnte,
    Liebhaber, selbstgemacht, Basteln, Zeitvertreib, Tüftler, Interessengemeinschaft,
    Vereinsabend, Zaubertricks
  fr: >-
    loisirs, passe-temps, passionnés, fait main, temps libre, collectionneurs
  es: >-
    aficiones, pasatiempo, aficionados, hobby, tiempo libre, hecho a mano, coleccionistas
  pt: >-
    hobby, passatempo, lazer, entusiastas, tempo livre, feito à mão, colecionadores, hobbies
  ru: >-
    хобби, увлечение, досуг, любители, своими руками, самоделки, увлечения, коллекционеры
  ar: >-
    هواية, هوايات, هواة, أوقات الفراغ, صنع يدوي, تسلية, الهوايات
  ja: >-
    趣味, ホビー, 愛好家, 愛好会, 手作り, 余暇, 同好会, 自作, レジャー
children:
  crafts:
    name: {en: Crafts, zh: 手工艺, fa: کاردستی و هنرهای دستی}
    curlie: [Arts, Recreation, Shopping]
    keywords:
      en: >-
        crafts, craft, crafting, handmade, handcrafted, knitting, knit, crochet, yarn, sewing,
        quilting, quilt, quilts, quilters, patchwork, embroidery, cross stitch, needlework,
        needlepoint, stitch, stitches, fabric, fabrics, sewing patterns, free pattern, weaving,
        spinning wheel, felting, macrame, lace, beading, beads, jewelry making, scrapbooking,
        scrapbook, cardmaking, papercraft, rubber stamps, origami, pottery, polymer clay,
        woodworking, woodturning, wood carving, whittling, leathercraft, stained glass, mosaic,
        candle making, soap making, basketry, decoupage, craft supplies, cricut, ravelry,
        amigurumi, applique, skein, blacksmithing, guild
      zh: >-
        手工, 手作, 手工艺, 手工制作, DIY, 编织, 钩针, 棒针, 毛线, 针织, 织法, 图解, 刺绣, 十字绣, 缝纫, 拼布, 布艺, 裁剪, 纸样, 羊毛毡, 串珠,
        中国结, 绳编, 折纸, 剪纸, 纸艺, 衍纸, 手账, 橡皮章, 陶艺, 黏土, 粘土, 软陶, 木工, 木雕, 木艺, 皮具, 皮艺, 手工皂, 滴胶, 扎染, 蜡染,
        竹编, 材料包, 手艺, 花艺, 干花, 针法, 起针, 钩织
      fa: >-
        کاردستی, صنایع دستی, هنرهای دستی, دست‌ساز, دست‌دوز, بافتنی, قلاب‌بافی, کاموا, خیاطی,
        الگو خیاطی, گلدوزی, شماره‌دوزی, روبان‌دوزی, سوزن‌دوزی, چهل‌تکه, مکرومه, نمدی, عروسک‌بافی,
        عروسک‌سازی, منجوق‌بافی, اوریگامی, سفالگری, معرق, منبت, خاتم‌کاری, میناکاری, چرم‌دوزی,
        شمع‌سازی, صابون‌سازی, رزین, ویترای, دکوپاژ, گلیم‌بافی, قالیبافی, حصیربافی, گل‌سازی, پتینه,
        خراطی
      de: >-
        Basteln, Handarbeit, Stricken, Häkeln, Nähen, Sticken, Wolle, Stoffe, Schnittmuster,
        Patchwork, Quilten, Filzen, Töpfern, Drechseln, Schnitzen, Bastelbedarf, Kunsthandwerk,
        handgemacht, Strickanleitung, Perlen, Origami, Scrapbooking, Klöppeln, Bastelideen
      fr: >-
        loisirs créatifs, tricot, crochet, couture, broderie, patchwork, laine, scrapbooking,
        poterie, mercerie, point de croix
      es: >-
        manualidades, ganchillo, tejer, costura, bordado, patchwork, artesanía, punto de cruz,
        lana, amigurumi, papiroflexia
      pt: >-
        artesanato, crochê, tricô, costura, bordado, patchwork, ponto cruz, feltro, amigurumi
      ru: >-
        рукоделие, вязание, вышивка, шитье, крючком, спицами, пряжа, выкройки, поделки, бисер,
        скрапбукинг
      ar: >-
        أشغال يدوية, كروشيه, تطريز, خياطة, حياكة, الحرف اليدوية, تريكو, خرز, الفخار
      ja: >-
        手芸, ハンドメイド, 編み物, 刺繍, ソーイング, パッチワーク, 毛糸, 陶芸, 折り紙, 木工, 型紙, ビーズ
  collecting:
    name: {en: Collecting, zh: 收藏, fa: کلکسیون و عتیقه}
    curlie: [Recreation, Shopping]
    keywords:
      en: >-
        collecting, collector, collectors, collectibles, collectables, antiques, antique,
        memorabilia, coins, coin, numismatic, numismatics, banknotes, paper money,
        mint condition, proof set, bullion, pcgs, stamps, stamp, philately, philatelic,
        postal history, postmarks, first day covers, postcards, trading cards, baseball cards,
        sports cards, topps, autographs, autographed, figurines, diecast, medals, militaria,
        ephemera, porcelain, antique clocks, pocket watches, breweriana, price guide, rarities,
        commemorative, limited edition, provenance, appraisals, funko, curios, metal detecting,
        rockhound
      zh: >-
        藏品, 收藏家, 藏家, 藏友, 收藏品, 古玩, 古董, 文玩, 鉴宝, 真伪, 赝品, 品相, 包浆, 钱币, 古钱币, 铜钱, 银元, 袁大头, 纸币, 纪念币, 纪念钞,
        金银币, 评级币, 邮票, 集邮, 邮品, 小型张, 首日封, 邮戳, 明信片, 邮币卡, 瓷器, 青花瓷, 官窑, 玉器, 和田玉, 紫砂壶, 铜器, 鼻烟壶, 奇石,
        核桃手串, 徽章, 连环画, 球星卡, 老物件, 存世量, 发行量, 收藏价值, 潘家园, 捡漏, 搜藏
      fa: >-
        کلکسیون, کلکسیونر, کلکسیونی, مجموعه‌دار, مجموعه‌داران, عتیقه, عتیقه‌جات, آنتیک, تمبر,
        تمبر یادبود, فیلاتلی, سکه قدیمی, سکه‌های قدیمی, سکه‌شناسی, اسکناس قدیمی, اسکناس,
        کارت پستال, اشیای قدیمی, زیرخاکی, کمیاب, نایاب, سکه پهلوی, جفت بانکی, مدال یادبود,
        گرامافون, نوستالژی, پاکت مهر روز, سنگ‌های کلکسیونی
      de: >-
        Sammler, sammeln, Sammlung, Briefmarken, Philatelie, Münzen, Numismatik, Antiquitäten,
        Banknoten, Ansichtskarten, Sammelkarten, Autogramme, Gedenkmünzen, Raritäten,
        Sammlerstücke, postfrisch, antik, Porzellan, Sammlerbörse, Medaillen, Militaria
      fr: >-
        collectionneur, timbres, philatélie, numismatique, monnaies, antiquités, cartes postales,
        objets de collection, autographes, antiquaire
      es: >-
        coleccionismo, coleccionista, sellos, filatelia, numismática, monedas, antigüedades,
        cromos, billetes antiguos, postales
      pt: >-
        colecionismo, colecionador, selos, filatelia, numismática, moedas, antiguidades, cédulas,
        figurinhas, colecionáveis
      ru: >-
        коллекционирование, коллекционер, монеты, нумизматика, филателия, антиквариат,
        почтовые марки, банкноты, значки, раритет
      ar: >-
        طوابع, عملات قديمة, تحف, أنتيكات, مقتنيات, جمع الطوابع, مسكوكات, نادرة
      ja: >-
        コレクター, 骨董, アンティーク, 切手, 古銭, 収集, トレーディングカード, 記念硬貨, 古美術, 鑑定
  outdoors:
    name: {en: Outdoors, zh: 户外运动, fa: کوهنوردی و طبیعت‌گردی}
    curlie: [Recreation, Sports]
    keywords:
      en: >-
        hiking, hike, hikes, hikers, camping, campsite, campsites, campground, backpacking,
        trails, trailhead, trekking, climbing, climbers, rock climbing, bouldering,
        mountaineering, summit push, alpine club, crag, rappelling, caving, caves, canyoning,
        tent, tents, sleeping bag, backpack, campfire, outdoors, outdoor, outdoor gear,
        wilderness, backcountry, bushcraft, survival skills, geocaching, ramblers, hillwalking,
        walking club, appalachian trail, everest, base camp, elevation gain, state park, rv,
        motorhome, caravan, campervan, paragliding, hang gliding, skydiving, ballooning, rafting,
        off-road, summer camp, gore-tex, topo
      zh: >-
        户外, 户外运动, 徒步, 登山, 露营, 野营, 帐篷, 睡袋, 背包, 驴友, 攀岩, 攀登, 攀冰, 登顶, 雪山, 珠峰, 大本营, 营地, 探险, 野外, 求生,
        溯溪, 探洞, 漂流, 滑翔伞, 跳伞, 蹦极, 热气球, 房车, 野餐, 天幕, 冲锋衣, 登山鞋, 登山杖, 头灯, 户外装备, 爬山, 步道, 健行, 百岳, 山友,
        登山口, 行山, 郊野公园, 垭口, 扎营, 定向越野, 拓展训练, 篝火
      fa: >-
        کوهنوردی, کوهنورد, کوهنوردان, کوهپیمایی, قله, دماوند, علم‌کوه, سبلان, اورست, هیمالیا,
        سنگ‌نوردی, صخره‌نوردی, یخ‌نوردی, دره‌نوردی, غارنوردی, طبیعت‌گردی, کمپینگ, کمپ,
        چادر مسافرتی, کیسه خواب, کوله‌پشتی, پناهگاه, جان‌پناه, خط‌الراس, همنورد, همنوردان,
        پاراگلایدر, چتربازی, رفتینگ, جنگل‌نوردی, کویرنوردی, بقا در طبیعت, شب‌مانی,
        باتوم کوهنوردی, کمپر
      de: >-
        Wandern, Wanderung, Wanderwege, Camping, Zelt, Klettern, Bergsteigen, Alpenverein,
        Bergtour, Klettersteig, Bouldern, Trekking, Rucksack, Schlafsack, Gipfel, Hütte,
        Höhenmeter, Outdoor, Wohnmobil, Wohnwagen, Gleitschirm, Geocaching, Wanderverein,
        Fallschirmspringen
      fr: >-
        randonnée, randonnées, escalade, alpinisme, bivouac, camping, sentiers, dénivelé,
        spéléologie, parapente, camping-car
      es: >-
        senderismo, montañismo, escalada, acampada, camping, senderos, desnivel, espeleología,
        parapente, barranquismo, autocaravana
      pt: >-
        trilha, trilhas, acampamento, camping, escalada, montanhismo, barraca, rapel, parapente,
        caminhadas, campismo
      ru: >-
        поход, походы, альпинизм, скалолазание, палатка, восхождение, кемпинг, треккинг, рюкзак,
        спальник, параплан, сплав
      ar: >-
        تخييم, تسلق الجبال, خيمة, المشي الجبلي, هايكنج, رحلات برية, كشتة, الطيران الشراعي
      ja: >-
        登山, キャンプ, アウトドア, ハイキング, テント, トレッキング, クライミング, 山頂, キャンプ場, 焚き火, 山小屋
  fishing-hunting:
    name: {en: Fishing and hunting, zh: 钓鱼与狩猎, fa: ماهیگیری و شکار}
    curlie: [Recreation, Sports]
    keywords:
      en: >-
        fishing, angler, anglers, angling, fly fishing, bass fishing, ice fishing, sportfishing,
        fishing charters, fishing report, fishing guide, bait, lure, lures, rods, reels,
        fishing tackle, trout, walleye, pike, carp, catfish, crappie, muskie, steelhead, salmon,
        tarpon, marlin, redfish, halibut, trolling, fly tying, catch and release, waders,
        hunting, hunter, hunters, hunts, deer hunting, whitetail, elk, mule deer, moose,
        waterfowl, duck hunting, pheasant, turkey hunting, big game, bowhunting, outfitter,
        outfitters, taxidermy, trapping, decoys, treestand, camo, antlers, bag limit,
        hunting season, gundog
      zh: >-
        钓鱼, 垂钓, 钓友, 渔具, 钓具, 鱼竿, 钓竿, 鱼饵, 饵料, 鱼钩, 鱼线, 浮漂, 调漂, 打窝, 窝料, 路亚, 台钓, 野钓, 海钓, 矶钓, 夜钓, 冰钓,
        船钓, 黑坑, 钓点, 钓位, 钓场, 钓法, 鲫鱼, 鲤鱼, 草鱼, 鲢鳙, 翘嘴, 鲈鱼, 上钩, 咬钩, 鱼获, 渔轮, 子线, 拟饵, 钓虾, 狩猎, 打猎, 猎人,
        猎枪, 猎物, 猎场, 猎犬, 野猪, 弹弓, 猎季
      fa: >-
        ماهیگیری, ماهیگیری ورزشی, ماهیگیر, قلاب ماهیگیری, چوب ماهیگیری, چرخ ماهیگیری, نخ ماهیگیری,
        لوازم ماهیگیری, طعمه, لانسه, قلاب, کپور, اردک‌ماهی, سوف, صید تفریحی, شکار, شکارچی,
        شکارچیان, شکاری, تفنگ شکاری, پروانه شکار, فصل شکار, شکارگاه, قرق, کبک, گراز, کل و بز,
        ساچمه, دوربین شکاری, تاکسیدرمی
      de: >-
        Angeln, Angler, Angelverein, Fischereiverein, Fliegenfischen, Köder, Angelrute, Karpfen,
        Hecht, Zander, Forelle, Gewässer, Fischereischein, Anglerverein, Jagd, Jäger, Jagdschein,
        Jagdrevier, Rehwild, Schwarzwild, Hochsitz, Jagdschule, Hegering, Jägerschaft
      fr: >-
        pêche, pêcheur, leurres, canne à pêche, truite, carpe, brochet, chasse, chasseurs, gibier,
        sanglier, moulinet
      es: >-
        pesca deportiva, pescador, señuelos, caña de pescar, trucha, anzuelo, cebo, caza,
        cazadores, montería, jabalí
      pt: >-
        pescaria, pesca esportiva, iscas, vara de pesca, anzol, molinete, tucunaré, pesqueiro,
        caça, caçadores
      ru: >-
        рыбалка, рыболов, спиннинг, удочка, приманка, щука, снасти, клев, охота, охотник, воблер,
        прикормка
      ar: >-
        صيد السمك, سنارة, الصيد, صياد, القنص, الصقور, بندقية صيد
      ja: >-
        釣り, 釣果, ルアー, 釣具, ロッド, リール, 釣り船, 渓流, バス釣り, 狩猟, 仕掛け
  models-radio:
    name: {en: Models and amateur radio, zh: 模型与业余无线电, fa: ماکت‌سازی و رادیو آماتوری}
    keywords:
      en: >-
        model railroad, model railway, model trains, scale model, scale models, model kits,
        plastic models, modelers, modellers, modelling club, ho scale, n scale, oo gauge, o gauge,
        dcc, diorama, miniatures, airbrush, decals, tamiya, revell, airfix, hornby, lionel,
        marklin, gunpla, ipms, nmra, rc, radio control, radio controlled, remote control,
        model aircraft, model airplane, aeromodelling, flying field, balsa, servos, brushless,
        lipo, fpv, quadcopter, traxxas, slot cars, model boats, model rocketry, live steam,
        ham radio, amateur radio, arrl, rsgb, callsign, repeater, transceiver, qsl, qso, dx, dxcc,
        qrp, hf, vhf, uhf, morse, hamfest, field day, yaesu, icom, shortwave, antenna, cb radio,
        aprs
      zh: >-
        航模, 车模, 船模, 遥控, 遥控车, 遥控飞机, 模型飞机, 固定翼, 穿越机, 舵机, 电调, 无刷, 遥控器, 拼装, 拼装模型, 比例模型, 静态模型, 军模,
        高达模型, 钢弹, 手办, 田宫, 万代, 喷笔, 涂装, 水贴, 素组, 沙盘, 微缩, 火车模型, 铁道模型, 合金车模, 模友, 四驱车, 业余无线电, 无线电, 业余电台,
        火腿族, 呼号, 通联, 短波, 对讲机, 中继台, 天线, 摩尔斯, 收音机, 矿石机, 电子制作
      fa: >-
        ماکت, ماکت‌سازی, مدل‌سازی, هواپیمای مدل, هواپیما مدل, رادیو کنترل, رادیوکنترل,
        ماشین کنترلی, هلیکوپتر کنترلی, کوادکوپتر, گلایدر, بالسا, سروو, براشلس, اسپید کنترل,
        ماکت ماشین, ماکت هواپیما, قطار مدل, دیوراما, ایربراش, کیت ساختنی, رادیو آماتور,
        رادیوآماتوری, بی‌سیم, موج کوتاه, مورس, علامت خطاب
      de: >-
        Modellbau, Modellbahn, Modelleisenbahn, Modellflug, Modellflugverein, Märklin, Spur H0,
        Bausatz, Maßstab, Diorama, ferngesteuert, Flugmodelle, Schiffsmodell, Revell, Modellautos,
        Amateurfunk, Funkamateure, DARC, Rufzeichen, Kurzwelle, Ortsverband, Funkgerät, CB-Funk,
        Gartenbahn
      fr: >-
        modélisme, maquette, maquettes, aéromodélisme, train miniature, radiocommandé, diorama,
        radioamateur, indicatif, ondes courtes
      es: >-
        modelismo, maquetas, aeromodelismo, radiocontrol, modelismo ferroviario, diorama,
        radioaficionado, radioaficionados, onda corta
      pt: >-
        modelismo, aeromodelismo, plastimodelismo, ferromodelismo, maquetes, miniaturas,
        radioamador, radioamadorismo, automodelismo
      ru: >-
        моделизм, сборные модели, авиамоделизм, радиоуправляемые, диорама, масштабные модели,
        радиолюбитель, трансивер, позывной
      ar: >-
        مجسمات, نماذج مصغرة, طائرات لاسلكية, هواة اللاسلكي, تحكم عن بعد, راديو الهواة
      ja: >-
        模型, プラモデル, 鉄道模型, ラジコン, ガンプラ, ジオラマ, Nゲージ, タミヤ, アマチュア無線, 無線機, コールサイン

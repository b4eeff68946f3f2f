name: {en: Real estate, zh: 房地产, fa: املاک}
curlie: [Business, Home]
keywords:
  en: >-
    real estate, property, realty, realtor, realtors, estate agent, estate agents, housing,
    homes, apartment, apartments, condo, condos, residential, bedroom, bedrooms, bathrooms,
    sq ft, square feet, listings, landlord, tenant, mortgage, homebuyers, homeowners, townhouse,
    villa, acreage, floor plans, property management, brokerage, zillow, rightmove,
    neighborhoods, dwelling
  zh: >-
    房地产, 房产, 楼盘, 房价, 楼市, 住宅, 买房, 购房, 二手房, 新房, 租房, 房源, 户型, 平方米, 平米, 开发商, 地产, 置业, 物业, 小区, 公寓, 别墅,
    房屋, 商品房, 中介, 房东, 住房, 建筑面积, 不动产, 房贷, 均价, 房企, 建案, 房仲, 房市, 实用面积, 贝壳, 链家, 开盘价, 豪宅, 业主, 按揭, 公积金,
    调控, 土地, 地块, 出让, 拆迁, 预售, 三居, 两居, 建商, 每坪, 坪数, 都更, 重划区, 新成屋, 购屋, 社宅, 囤房税, 新盘,
    房主, 屋主, 售楼, 待售, 售罄, 成交价, 起价, 三房, 入住, 产权, 卖地, 地皮, 用地, 地段, 棚户区, 拆迁户, 钉子户,
    动迁, 宅基地, 房改, 租住, 租售, 收租, 铺位, 铺面, 绿城, 龙湖, 万达, 中海, 富力, 任志强, 潘石屹, 王石, 国五条
  fa: >-
    املاک, مسکن, ملک, آپارتمان, مشاور املاک, مسکونی, خرید خانه, اجاره, رهن, متراژ, ویلا, مستغلات,
    ملکی, بنگاه, مستاجر, واحد مسکونی, زیربنا, نوساز, بازار مسکن, قیمت مسکن, کلنگی, متر مربع,
    خوابه, مشاورین املاک, مترمربع, مشاوران املاک
  de: >-
    Immobilien, Immobilie, Immobilienmakler, Makler, Wohnung, Wohnungen, Grundstück,
    Wohnfläche, Eigentümer, Miete, Eigentumswohnung, Hausverwaltung, Einfamilienhaus,
    Quadratmeter, Neubau, Exposé, Wohnraum, Liegenschaften, Vermietung, Bauträger, Wohnbau, Eigenheim
  fr: >-
    immobilier, immobilière, appartement, agence immobilière, logement, biens immobiliers,
    propriétaire, loyer, copropriété, mètres carrés
  es: >-
    inmobiliaria, inmobiliario, vivienda, pisos, inmuebles, bienes raíces, propiedades,
    dormitorios, alquiler, apartamento
  pt: >-
    imóveis, imobiliária, imóvel, apartamento, imobiliário, condomínio, dormitórios, aluguel,
    corretor, moradia
  ru: >-
    недвижимость, квартира, квартиры, жилье, риелтор, новостройки, застройщик, жилой комплекс,
    ипотека, квадратный метр
  ar: >-
    عقارات, العقار, شقة, شقق, عقاري, فيلا, سكني, الإسكان, العقارية, أراضي
  ja: >-
    不動産, 物件, マンション, 住宅, 間取り, 戸建て, 土地, 賃貸, 宅建, 駅徒歩
children:
  buying-selling:
    name: {en: Buying and selling homes, zh: 房屋买卖, fa: خرید و فروش ملک}
    keywords:
      en: >-
        homes for sale, property for sale, houses for sale, land for sale, realtor, realtors,
        real estate agent, realty, mls, listings, featured listings, new listing, just listed,
        open house, buyers, buying a home, selling your home, sell your house, dream home,
        first-time buyer, home value, home valuation, free valuation, asking price, guide price,
        under contract, escrow, closing costs, title insurance, home inspection, appraisal,
        foreclosure, short sale, single family, detached, semi-detached, bungalow, freehold,
        waterfront, luxury homes, new homes, re/max, coldwell banker, keller williams, century 21,
        redfin, relocation, idx
      zh: >-
        二手房, 新房, 楼盘, 买房, 卖房, 购房, 售楼处, 开盘, 在售, 看房, 样板间, 户型, 总价, 单价, 首付, 过户, 房产证, 契税, 学区房, 现房, 期房,
        精装, 毛坯, 南北通透, 两室, 三室, 一厅, 两厅, 朝向, 楼层, 容积率, 绿化率, 得房率, 交房, 认购, 置业顾问, 安居客, 房天下, 我爱我家, 满五,
        洋房, 预售屋, 中古屋, 透天, 实价登录, 信义房屋, 永庆, 买楼, 放盘, 呎价, 屋苑
      fa: >-
        خرید آپارتمان, فروش آپارتمان, خرید ملک, فروش ملک, خرید ویلا, فروش ویلا, فروش زمین,
        خرید زمین, پیش‌فروش, پیش‌خرید, قولنامه, مبایعه‌نامه, سند تک‌برگ, شش‌دانگ, کد رهگیری,
        کمیسیون املاک, قیمت هر متر, نوساز, کلیدنخورده, کلنگی, پنت‌هاوس, دوبلکس, انباری, پارکینگ,
        آسانسور, سن بنا, مشارکت در ساخت, پایان کار, باغ ویلا, فایل ملکی, تهاتر
      de: >-
        Haus kaufen, Wohnung kaufen, Immobilienverkauf, Kaufpreis, Eigentumswohnung,
        Einfamilienhaus, Doppelhaushälfte, Reihenhaus, Immobilienbewertung, Wertermittlung,
        Maklerprovision, Grundbuch, Grunderwerbsteuer, Hauskauf, Baugrundstück, Kaufobjekte,
        Energieausweis, provisionsfrei, Immobilienangebote
      fr: >-
        maison à vendre, appartement à vendre, achat immobilier, estimation immobilière,
        compromis de vente, frais de notaire, terrain à bâtir, programme neuf
      es: >-
        casas en venta, pisos en venta, comprar piso, obra nueva, tasación, chalet, adosado,
        idealista, ático
      pt: >-
        imóveis à venda, casa à venda, apartamento à venda, creci, lançamentos, terrenos,
        escritura, sobrado, loteamento
      ru: >-
        купить квартиру, продажа квартир, вторичка, агентство недвижимости, коттедж,
        земельный участок, однокомнатная, двухкомнатная, циан
      ar: >-
        شقق للبيع, فلل للبيع, أرض للبيع, تمليك, كمبوند, وسيط عقاري, عقارات للبيع, دوبلكس
      ja: >-
        新築, 中古マンション, 分譲, 一戸建て, 不動産売却, 査定, 売買, 仲介, 建売, モデルルーム
  rentals:
    name: {en: Rentals, zh: 房屋租赁, fa: رهن و اجاره}
    keywords:
      en: >-
        for rent, apartments for rent, rent, rental, rentals, renting, renters, lettings,
        letting agent, landlord, landlords, tenant, tenants, tenancy, lease, leasing,
        leasing office, security deposit, monthly rent, pcm, furnished, unfurnished,
        studio apartment, one-bedroom, two-bedroom, roommate, roommates, flatshare, sublet,
        student housing, student accommodation, apartment homes, apartment community, floor plans,
        move-in, pet friendly, resident portal, pay rent, maintenance request, rental application,
        property management, property manager, eviction, rent control, utilities included,
        serviced apartments, schedule a tour, houses for rent, rooms for rent, rental properties,
        rental homes, rental agreement, lease terms, long-term rental, available units,
        community amenities, in-unit, walk-in closets, apartment living, tenant screening,
        renters insurance, house share, rent increase
      zh: >-
        租房, 出租, 租赁, 房租, 租金, 房东, 租客, 房客, 承租, 合租, 整租, 单间, 主卧, 次卧, 押金, 押一付三, 月租, 短租, 长租, 长租公寓, 转租,
        续租, 退租, 租期, 租约, 租赁合同, 拎包入住, 求租, 室友, 公租房, 廉租房, 二房东, 出租屋, 租户, 租屋, 雅房, 包租, 代管, 租盘, 租楼, 劏房,
        家电齐全, 中介费
      fa: >-
        اجاره, رهن, رهن و اجاره, رهن کامل, اجاره‌بها, اجاره آپارتمان, اجاره خانه, مستاجر,
        مستاجران, موجر, صاحبخانه, ودیعه, ودیعه مسکن, اجاره‌نامه, قرارداد اجاره, اجاره‌نشینی,
        اجاره‌نشین, پول پیش, اجاره ماهانه, مبله, همخانه, استیجاری, تمدید قرارداد, بازار اجاره,
        پانسیون, خودنویس
      de: >-
        Mietwohnung, Mietwohnungen, mieten, Miete, Mieter, Vermieter, Mietvertrag, Kaltmiete,
        Warmmiete, Nebenkosten, Kaution, WG-Zimmer, möbliert, Wohnungssuche, Mietspiegel,
        Wohnungsgenossenschaft, Mietpreisbremse, Untermiete, Wohnungsangebote, Mieterverein
      fr: >-
        à louer, locataire, bailleur, loyer, colocation, meublé, gestion locative,
        charges comprises, dépôt de garantie
      es: >-
        alquiler, alquileres, inquilino, arrendamiento, arrendador, fianza, amueblado,
        piso compartido, se alquila, arriendo
      pt: >-
        aluguel, alugar, locação, inquilino, locador, fiador, mobiliado, arrendamento, kitnet,
        senhorio
      ru: >-
        аренда квартир, снять квартиру, сдам, арендатор, арендодатель, посуточно, арендная плата,
        наниматель, съемная
      ar: >-
        للإيجار, إيجار, شقق للإيجار, المستأجر, المؤجر, عقد إيجار, مفروشة, الإيجارات
      ja: >-
        賃貸, 家賃, 敷金, 礼金, アパート, 入居, 部屋探し, 大家, シェアハウス, 賃料, ワンルーム
  commercial:
    name: {en: Commercial property, zh: 商业地产, fa: املاک تجاری}
    keywords:
      en: >-
        commercial real estate, commercial property, office space, retail space,
        industrial property, warehouse space, for lease, leasing, office building, business park,
        industrial park, mixed-use, coworking, serviced offices, executive suites, class a,
        square footage, cap rate, net lease, nnn, reit, reits, multifamily,
        investment properties, tenant representation, anchor tenant, vacancy rate, occupancy,
        build-to-suit, property development, property developer, redevelopment, site selection,
        cbre, jll, cushman, colliers, savills, knight frank, chartered surveyors,
        facilities management, self storage, ccim, commercial leasing, commercial brokerage,
        office leasing, office market, flex space, retail units, industrial units,
        warehouses for lease, strip center, shopping centers, grade a, leasable, sublease,
        build-out, triple net, investment sales, loopnet, costar
      zh: >-
        商业地产, 写字楼, 商铺, 办公楼, 办公室出租, 店面, 门面, 旺铺, 厂房出租, 仓库出租, 产业园, 商业综合体, 综合体, 招商, 招租, 甲级写字楼, 联合办公,
        共享办公, 空置率, 出租率, 租金回报, 商圈, 底商, 商办, 商住, 工业地产, 物流地产, 产业地产, 物业管理, 业态, 主力店, 戴德梁行, 仲量联行, 世邦魏理仕,
        高力国际, REITs, 商厦, 工厦, 厂办, 中央商务区
      fa: >-
        ملک تجاری, املاک تجاری, ملک اداری, دفتر کار, واحد اداری, واحد تجاری, سرقفلی, اجاره مغازه,
        فروش مغازه, اجاره دفتر, موقعیت اداری, سند اداری, مجتمع اداری, تجاری اداری, برج اداری,
        اجاره سوله, فروش سوله, اجاره انبار, زمین صنعتی, کاربری تجاری, فضای کار اشتراکی, حق کسب,
        فروش کارخانه
      de: >-
        Gewerbeimmobilien, Büroflächen, Gewerbeflächen, Büroräume, Ladenlokal, Lagerhalle,
        Gewerbepark, Bürogebäude, Einzelhandelsflächen, Logistikimmobilien, Coworking,
        Projektentwicklung, Anlageimmobilien, Mietfläche, Leerstand, Gewerbegebiet,
        Facility Management, Geschäftshaus
      fr: >-
        immobilier d'entreprise, bureaux à louer, local commercial, locaux, entrepôts,
        bail commercial, fonds de commerce, coworking, scpi
      es: >-
        local comercial, locales comerciales, naves industriales, alquiler de oficinas, coworking,
        traspaso, parque empresarial, socimi
      pt: >-
        sala comercial, salas comerciais, galpão, galpões, imóveis comerciais, lajes corporativas,
        coworking, ponto comercial
      ru: >-
        коммерческая недвижимость, аренда офиса, бизнес-центр, торговые помещения,
        складские помещения, коворкинг, нежилое
      ar: >-
        عقارات تجارية, مكاتب للإيجار, محلات تجارية, مستودعات, مبنى إداري, مساحات مكتبية, محل للبيع
      ja: >-
        貸事務所, オフィスビル, テナント, 貸店舗, 貸倉庫, 事業用, 収益物件, レンタルオフィス, 坪単価
  housing-market:
    name: {en: Housing market, zh: 楼市, fa: بازار مسکن}
    keywords:
      en: >-
        housing market, house prices, home prices, property market, property prices, home sales,
        housing starts, median price, housing affordability, affordable housing, housing crisis,
        housing shortage, housing supply, housing bubble, mortgage rates, homeownership,
        homebuilders, housebuilders, homebuyers, first-time buyers, price index, case-shiller,
        existing home, building permits, foreclosures, buyer's market, seller's market,
        stamp duty, social housing, public housing, housing policy, housing association,
        housing authority, hud, fannie mae, freddie mac, zoning, gentrification, rents,
        real estate market, buy-to-let, home values, property values, price growth, house price,
        real estate prices, housing demand, new construction, pending sales, rental market,
        rental yields, housing units, housing sector, negative equity, subprime, evergrande,
        corelogic, nahb
      zh: >-
        楼市, 房价, 房地产市场, 限购, 限贷, 限售, 成交量, 成交面积, 商品房, 商品住宅, 销售面积, 房企, 开发商, 拿地, 土拍, 地价, 地王, 土地出让,
        楼面价, 去库存, 去化, 刚需, 改善型, 炒房, 房住不炒, 房产税, 首套房, 二套房, 房贷利率, 首付比例, 保障房, 经济适用房, 棚改, 住建部, 一线城市,
        万科, 碧桂园, 保利, 恒大, 融创, 烂尾, 保交楼, 房市, 打房, 社会住宅, 楼价, 公屋, 居屋, 网签, 购房者
      fa: >-
        بازار مسکن, قیمت مسکن, معاملات مسکن, رکود مسکن, مسکن مهر, مسکن ملی, نهضت ملی مسکن,
        وام مسکن, تسهیلات مسکن, بانک مسکن, راه و شهرسازی, بنیاد مسکن, انبوه‌سازان, انبوه‌سازی,
        خانه‌های خالی, ساخت مسکن, تولید مسکن, بافت فرسوده, اتحادیه املاک, خانه‌دار, متقاضیان مسکن,
        حباب مسکن, تورم مسکن, شهرهای جدید, واحدهای مسکونی, پروانه ساختمانی, قیمت خانه
      de: >-
        Immobilienmarkt, Immobilienpreise, Wohnungsmarkt, Wohnungsbau, Mietpreise, Wohnungsnot,
        Bauzinsen, Quadratmeterpreis, Immobilienblase, Sozialwohnungen, bezahlbarer Wohnraum,
        Baugenehmigungen, Wohneigentum, Wohnungsmangel, Vonovia, Kaufpreise, Wohnungspolitik
      fr: >-
        marché immobilier, prix de l'immobilier, crise du logement, logement social, hlm,
        prix au m2, primo-accédants, mises en chantier
      es: >-
        mercado inmobiliario, precio de la vivienda, burbuja inmobiliaria, vivienda protegida,
        compraventa de viviendas, vivienda social
      pt: >-
        mercado imobiliário, preço dos imóveis, habitação, déficit habitacional, minha casa,
        incorporadoras, casa própria
      ru: >-
        рынок недвижимости, цены на жилье, рынок жилья, льготная ипотека, девелоперы, ввод жилья,
        дольщики
      ar: >-
        السوق العقاري, أسعار العقارات, القطاع العقاري, الإسكان الاجتماعي, التطوير العقاري,
        أزمة السكن
      ja: >-
        不動産市場, 地価, 住宅価格, マンション価格, 住宅着工, 空き家, 公示地価, 路線価

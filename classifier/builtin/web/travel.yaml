name: {en: Travel, zh: 旅游, fa: سفر و گردشگری}
curlie: [Recreation]
keywords:
  en: >-
    travel, tourism, tourist, tourists, traveler, travelers, traveller, travellers, vacation,
    vacations, trip, trips, holidays, destination, destinations, itinerary, sightseeing,
    traveling, travelling, getaway, backpacking, passport, luggage, tripadvisor, lonely planet,
    expedia, travel guide, travel tips, travel blog, honeymoon, resort, hotel, tours, excursion,
    abroad, wanderlust, travelogue, road trip, souvenirs, scenic, accommodation, attractions,
    self catering, holiday cottage, vacation rentals, campsite, caravan park, rv park,
    places to stay, visitor information
  zh: >-
    旅游, 旅行, 游客, 景点, 景区, 度假, 出游, 自由行, 自助游, 游记, 旅游攻略, 行程, 观光, 旅客, 目的地, 出境游, 入境游, 旅游局, 文旅, 旅游业, 签证,
    黄金周, 携程, 去哪儿, 马蜂窝, 驴友, 背包客, 门票, 住宿, 游玩, 游览, 自驾游, 蜜月, 旅途, 之旅, 旅游者, 观光客, 观光署, 行李, 旅程, 周边游, 旺季,
    出行, 休闲, 景观, 景色, 线路, 入境, 护照, 长假, 假期, 五一, 国庆, 接待, 人次, 攻略, 背包, 游船, 小岛, 山顶, 雪山, 草原, 湖泊, 漂流, 寺庙,
    公园, 乐园, 特产, 小吃, 拉萨, 普吉, 观光局, 连假, 半日游, 步道, 赏樱, 赏枫, 泡汤, 露营区, 旅人, 小长假, 假日,
    启程, 动身, 回程, 沿途, 途经, 抵达, 下榻, 渡假, 缆车, 向导, 免签, 景致, 夜景, 海景, 名山, 名城, 古都, 仙境,
    秀丽, 宜人, 海滨, 浴场, 湖畔, 云海, 日出, 眺望, 俯瞰, 漫步, 飞往, 晚点, 车票, 购票, 班次, 搭乘, 直达, 泰山,
    华山, 庐山, 峨眉山, 武夷山, 长白山, 阳朔, 漓江, 西双版纳, 鼓浪屿, 乌镇, 敦煌, 北戴河, 济州岛, 夏威夷,
    毛里求斯
  fa: >-
    سفر, گردشگری, گردشگر, گردشگران, مسافرت, توریست, توریستی, مسافر, مسافران, جاذبه, جاذبه‌های,
    سفرنامه, ویزا, گذرنامه, پاسپورت, تعطیلات, تور, ایرانگردی, جهانگردی, سفرهای نوروزی,
    مسافران نوروزی, صنعت گردشگری, راهنمای سفر, سوغات, چمدان, میراث فرهنگی, سفرهای, دیدنی, تفریحی,
    ماه عسل, روادید, بلیت, قطار مسافری
  de: >-
    Reise, Reisen, Urlaub, Tourismus, Touristen, Urlauber, Reiseziel, Reisende, Ferien,
    Reiseführer, Ausflug, Reisetipps, Reisebericht, Kurzurlaub, Reiseblog, Gepäck, Reisepass,
    Unterkunft, Sehenswürdigkeiten, Erholung, Urlaubsregion, Fernweh, Übernachtungen, Pension,
    Strände, Städtetrip, Nächtigungen, Nachtzug, ÖBB
  fr: >-
    voyage, voyages, tourisme, touristes, vacances, séjour, voyageurs, itinéraire, escapade,
    touristique, passeport, bagages
  es: >-
    viaje, viajes, turismo, turistas, vacaciones, viajeros, viajar, destinos, itinerario,
    escapada, turístico, pasaporte, equipaje
  pt: >-
    viagem, viagens, turismo, turistas, férias, viajantes, viajar, destinos, roteiro,
    turístico, passaporte, bagagem
  ru: >-
    туризм, путешествие, туристы, отдых, поездка, отпуск, путешествия, туристический, виза,
    курорт, загранпаспорт, маршрут
  ar: >-
    السياحة, سفر, السفر, سياح, رحلة, عطلة, سياحية, وجهة, تأشيرة, المسافرين, رحلات
  ja: >-
    旅行, 観光, 旅, 観光客, 海外旅行, 国内旅行, 旅行記, パスポート, リゾート, 一人旅, インバウンド
children:
  destinations:
    name: {en: Destinations, zh: 旅游目的地, fa: مقصدهای گردشگری}
    curlie: [Recreation, Reference]
    keywords:
      en: >-
        attractions, things to do, sightseeing, places to visit, landmarks, tourist information,
        visitor center, visitors bureau, tourist office, visitor guide, travel guide, city guide,
        beaches, beach, old town, waterfalls, national park, scenic, picturesque, unesco,
        world heritage, must-see, hidden gems, day trip, where to stay, plan your trip,
        best time to visit, getting there, nightlife, theme park, amusement park, disneyland,
        water park, castles, coastline, countryside, seaside, lagoon, viewpoint, promenade,
        breathtaking, bali, phuket, maldives, tuscany, santorini, caribbean, riviera, cancun,
        machu picchu
      zh: >-
        景点, 景区, 风景区, 名胜, 古迹, 古镇, 古城, 风光, 美景, 风景, 海滩, 沙滩, 海岛, 瀑布, 峡谷, 温泉, 国家公园, 森林公园, 世界遗产, 必去, 打卡,
        好去处, 一日游, 游览, 观景台, 主题公园, 迪士尼, 游乐园, 度假区, 赏花, 避暑, 胜地, 风情, 丽江, 三亚, 桂林, 九寨沟, 张家界, 黄山, 西湖, 大理,
        香格里拉, 巴厘岛, 马尔代夫, 普吉岛, 北海道, 垦丁, 日月潭, 阿里山, 老街, 夜市, 秘境, 索道, 游人, 山水, 农家乐
      fa: >-
        جاذبه‌های گردشگری, جاهای دیدنی, دیدنی‌های, مکان‌های دیدنی, آبشار, ساحل, سواحل, جزیره, غار,
        کویر, دریاچه, ییلاق, روستای گردشگری, بافت تاریخی, میراث جهانی, یونسکو, کیش, قشم, ماسوله,
        ابیانه, رامسر, چابهار, تخت جمشید, نقش جهان, آنتالیا, استانبول, بالی, پوکت, مالدیو,
        شهربازی, پارک آبی, تله‌کابین, چشم‌انداز, مناظر, تفرجگاه, آب گرم, بهترین زمان سفر,
        کاروانسرا
      de: >-
        Sehenswürdigkeiten, Ausflugsziele, Tourist-Information, Altstadt, Strand, Insel,
        Ferienregion, Stadtführung, Weltkulturerbe, Freizeitpark, Nationalpark, Ostsee, Nordsee,
        Mallorca, Südtirol, Schwarzwald, Allgäu, Städtereise, Aussichtspunkt,
        Gastgeberverzeichnis, malerisch, Tourismusverband
      fr: >-
        office de tourisme, à visiter, plages, île, incontournables, sites touristiques,
        vieille ville, parc d'attractions, pittoresque, balades, châteaux
      es: >-
        qué ver, oficina de turismo, playas, isla, casco antiguo, atractivos turísticos,
        parque temático, mirador, monumentos, paisajes
      pt: >-
        pontos turísticos, praias, ilha, o que fazer, centro histórico, cachoeiras, mirante,
        atrações, parque temático, paisagens
      ru: >-
        достопримечательности, пляж, остров, что посмотреть, водопад, старый город, курорты,
        путеводитель, живописный, смотровая
      ar: >-
        معالم سياحية, شواطئ, جزيرة, أماكن سياحية, شلالات, المدينة القديمة, شرم الشيخ, الغردقة,
        مناظر خلابة
      ja: >-
        観光スポット, 観光協会, 名所, 絶景, 世界遺産, 温泉, ビーチ, 見どころ, テーマパーク, 観光地, 紅葉
  hotels:
    name: {en: Hotels and lodging, zh: 酒店住宿, fa: هتل و اقامتگاه}
    curlie: [Recreation, Business]
    keywords:
      en: >-
        hotel, hotels, resort, resorts, inn, motel, hostel, lodge, lodging, bed and breakfast,
        b&b, guesthouse, guest house, accommodation, accommodations, suites, guest rooms,
        check-in, check-out, per night, book your stay, amenities, concierge, room service,
        en-suite, ensuite, double room, king bed, queen bed, boutique hotel, vacation rental,
        self-catering, holiday cottages, cottages, cabins, chalet, villas, airbnb, marriott,
        hilton, hyatt, sheraton, accor, five-star, all-inclusive, oceanfront, sea view,
        hospitality, hotelier, campground, holiday park, sleeps, reservations, hotel rooms,
        twin room, single room, family rooms, deluxe, breakfast included, minibar, innkeeper,
        best rate, check availability, guest reviews, hot tub, holiday inn, best western,
        radisson, ihg, wyndham, glamping
      zh: >-
        酒店, 宾馆, 客房, 民宿, 旅馆, 客栈, 度假村, 住宿, 入住, 退房, 房型, 套房, 标间, 大床房, 双人房, 订房, 五星级, 星级, 青年旅舍, 大酒店, 饭店,
        前台, 大堂, 房客, 住客, 含早, 海景房, 希尔顿, 万豪, 喜来登, 洲际, 如家, 汉庭, 锦江, 华住, 亚朵, 快捷酒店, 入住率, 旅店, 商旅, 旅宿, 每晚,
        度假酒店, 山庄, 礼宾, 酒店业, 招待所, 加床, 双床, 豪华房, 行政酒廊, 房价查询, 自助早餐, 温泉酒店, 精品酒店, 商务酒店, 主题酒店, 洲际酒店, 凯悦,
        续住
      fa: >-
        هتل, هتل‌ها, هتل‌های, اقامتگاه, بوم‌گردی, رزرو هتل, هتلداری, هتلداران, مهمانپذیر,
        مهمانسرا, مسافرخانه, هتل آپارتمان, سوئیت, پنج ستاره, چهار ستاره, دوتخته, لابی, هاستل,
        متل, اجاره ویلا, مراکز اقامتی, اقامتی, ضریب اشغال, میهمانان, اسپیناس, جاباما, جاجیگا,
        هر شب, تحویل اتاق, کلبه
      de: >-
        Hotel, Ferienwohnung, Ferienwohnungen, Ferienhaus, Gästehaus, Übernachtung, Doppelzimmer,
        Einzelzimmer, Unterkunft, Gasthof, Halbpension, Frühstücksbuffet, Anreise, Rezeption,
        Wellnesshotel, Jugendherberge, Gäste, Suiten, Campingplatz, Belegungsplan, Kurtaxe,
        Aufenthalt
      fr: >-
        hôtel, hôtels, chambres d'hôtes, gîte, hébergement, auberge, nuitée, chambre double,
        hôtellerie, demi-pension, location de vacances
      es: >-
        hotel, hoteles, alojamiento, hostal, habitaciones, casa rural, huéspedes, hospedaje,
        habitación doble, hotelero, albergue
      pt: >-
        hotel, hotéis, pousada, hospedagem, diárias, hóspedes, suítes, alojamento, hotelaria,
        acomodações
      ru: >-
        отель, гостиница, хостел, номера, проживание, бронирование, гостевой дом, санаторий,
        заезд, двухместный, пансионат
      ar: >-
        فندق, فنادق, منتجع, غرف, أجنحة, حجز فنادق, نزلاء, خمس نجوم, شقق فندقية
      ja: >-
        ホテル, 旅館, 宿泊, 客室, 民宿, チェックイン, 露天風呂, ペンション, 素泊まり, ゲストハウス, 空室
  flights:
    name: {en: Flights, zh: 航空出行, fa: پرواز و فرودگاه}
    curlie: [Recreation, Business]
    keywords:
      en: >-
        flights, flight, airline, airlines, airport, airports, airfare, airfares, airways,
        passengers, boarding, boarding pass, baggage, carry-on, layover, nonstop, round-trip,
        one-way, departures, arrivals, business class, economy class, frequent flyer, cabin crew,
        flight attendant, in-flight, low-cost carrier, ryanair, easyjet, lufthansa, emirates,
        qantas, jetblue, british airways, united airlines, american airlines, heathrow, gatwick,
        jfk, lax, tsa, iata, air travel, skyscanner, cheap flights, airport lounge, long-haul,
        private jet, air charter, legroom, delta air, southwest airlines, qatar airways, cathay,
        klm, air canada, checked bag, connecting flight, direct flights, flight status,
        flight delays, airport parking, airport terminal, premium economy, airmiles, codeshare,
        star alliance, jet lag
      zh: >-
        航班, 机票, 航空公司, 机场, 航线, 民航, 登机, 值机, 候机, 航站楼, 延误, 直飞, 转机, 往返, 经济舱, 商务舱, 头等舱, 托运, 行李, 空姐,
        乘务员, 旅客, 国航, 东航, 南航, 海航, 厦航, 春秋航空, 华航, 长荣航空, 国泰航空, 廉航, 航司, 登机牌, 改签, 退票, 包机, 通航, 班机, 首都机场,
        浦东机场, 桃园机场, 安检, 燃油附加费, 航点, 机舱, 复航
      fa: >-
        پرواز, پروازها, پروازهای, فرودگاه, بلیط هواپیما, بلیت هواپیما, هواپیمایی, ایرلاین, چارتر,
        ایران‌ایر, ماهان, مهرآباد, فرودگاه امام, کارت پرواز, مهماندار, تاخیر پرواز, پرواز مستقیم,
        پرواز خارجی, پرواز داخلی, بیزینس کلاس, اکونومی, قشم‌ایر, ترکیش, فرودگاهی, خطوط هوایی,
        بار مجاز, رفت و برگشت, پروازی
      de: >-
        Flug, Flüge, Flughafen, Fluggesellschaft, Airline, Lufthansa, Passagiere, Abflug,
        Handgepäck, Direktflug, Flugplan, Billigflüge, Fluggäste, Eurowings, Condor, Bordkarte,
        Langstrecke, Flugtickets, Flugausfälle
      fr: >-
        vols, aéroport, compagnie aérienne, billet d'avion, air france, embarquement, escale,
        passagers, bagage cabine, roissy
      es: >-
        vuelos, vuelo, aerolínea, aeropuerto, aerolíneas, iberia, embarque, pasajeros,
        equipaje de mano, billetes de avión
      pt: >-
        voos, voo, aeroporto, companhia aérea, passagens aéreas, embarque, milhas, passageiros,
        latam, bagagem de mão
      ru: >-
        авиабилеты, рейс, аэропорт, авиакомпания, перелет, аэрофлот, вылет, ручная кладь,
        шереметьево, рейсы
      ar: >-
        طيران, مطار, رحلات جوية, تذاكر طيران, الخطوط الجوية, ركاب, درجة رجال الأعمال, الأمتعة
      ja: >-
        航空券, 空港, フライト, 航空会社, 搭乗, 国際線, 国内線, 直行便, 手荷物, 羽田, 欠航, マイル
  tours:
    name: {en: Tours and cruises, zh: 旅行团与邮轮, fa: تور و آژانس مسافرتی}
    curlie: [Recreation, Business]
    keywords:
      en: >-
        tours, tour operator, travel agency, travel agent, guided tours, tour guide,
        package holidays, vacation packages, tour packages, cruise, cruises, cruise line,
        cruise ship, river cruise, shore excursions, excursions, safari, safaris, itinerary,
        itineraries, escorted, small group, group tours, private tours, day tours, walking tours,
        tailor-made, adventure travel, expedition, trekking, ecotourism, per person,
        departure dates, royal caribbean, tui, abta, atol, travel insurance, whale watching,
        boat trips, luxury travel, sightseeing tours, stateroom, coach tours, cruising,
        ports of call, norwegian cruise, msc cruises, guided tour, tour leader, local guides,
        multi-day, half-day, full-day, hotel pickup, inclusions, single supplement, twin share,
        holiday packages, travel advisor, game drives, dmc
      zh: >-
        旅行社, 跟团, 跟团游, 导游, 旅游团, 旅游线路, 组团, 参团, 团费, 领队, 地接, 邮轮, 游轮, 一日游, 二日游, 三日游, 五日游, 双飞, 纯玩, 定制游,
        包团, 散客, 行程安排, 成团, 出团, 国旅, 中青旅, 途牛, 同程, 众信, 雄狮, 旅行团, 半自助, 自费项目, 费用包含, 出发地, 报团, 研学, 皇家加勒比,
        岸上观光, 低价团, 团友, 套装行程
      fa: >-
        تور, تورهای, آژانس مسافرتی, تور لیدر, تورلیدر, راهنمای تور, خدمات مسافرتی, تور کیش,
        تور مشهد, تور استانبول, تور دبی, تور ترکیه, کروز, گشت شهری, لحظه آخری, طبیعت‌گردی,
        کویرگردی, پکیج تور, ترانسفر, بیمه مسافرتی, سافاری, دفاتر مسافرتی, تور یکروزه, تور خارجی,
        تورگردان
      de: >-
        Reisebüro, Reiseveranstalter, Pauschalreise, Rundreise, Rundreisen, Kreuzfahrt,
        Kreuzfahrten, Reiseleiter, Gruppenreisen, Busreisen, Studienreisen, Safari, TUI, AIDA,
        Reiseverlauf, Last Minute, Individualreisen, Wanderreisen, Reiseangebote
      fr: >-
        agence de voyages, croisière, croisières, voyage organisé, visite guidée, excursions,
        tour-opérateur, safari, voyage sur mesure
      es: >-
        agencia de viajes, crucero, cruceros, excursiones, visita guiada, paquetes turísticos,
        tours, turoperador, guía turístico
      pt: >-
        agência de viagens, cruzeiro marítimo, cruzeiros, excursões, passeios, pacotes de viagem,
        guia de turismo, receptivo
      ru: >-
        туры, турагентство, туроператор, экскурсии, круиз, путевки, горящие туры, гид,
        экскурсионный, турфирма
      ar: >-
        وكالة سفر, رحلات سياحية, برامج سياحية, مرشد سياحي, رحلة بحرية, جولات, سفاري, عروض السفر
      ja: >-
        ツアー, 旅行会社, クルーズ, 添乗員, 日帰り, バスツアー, パッケージツアー, 旅行代金, オプショナルツアー
  ground-transport:
    name: {en: Rail and road travel, zh: 铁路与公路出行, fa: حمل‌ونقل ریلی و جاده‌ای}
    curlie: [Recreation, Business]
    keywords:
      en: >-
        train, trains, rail, railway, railways, railroad, bus, buses, transit, public transport,
        public transportation, subway, metro, tram, light rail, timetable, timetables, fares,
        commuter, commuters, amtrak, eurostar, high-speed rail, train station, bus stop,
        bus routes, ferry, ferries, taxi, taxis, cab, shuttle, limousine, limo, chauffeur,
        airport transfers, car rental, car hire, rent a car, hertz, avis, uber, lyft, rideshare,
        coach hire, minibus, charter bus, greyhound, railcard, journey planner, passengers,
        motorway, locomotive, streetcar, railway station, rail travel, train tickets,
        bus service, bus station, bus schedule, transit authority, ridership, paratransit,
        park and ride, intercity, rail pass, sleeper train, rental car, private hire, minicab,
        motorcoach
      zh: >-
        火车, 高铁, 铁路, 列车, 动车, 火车票, 车次, 火车站, 地铁, 公交, 公交车, 巴士, 客运, 长途汽车, 大巴, 班车, 时刻表, 票价, 乘客, 换乘, 春运,
        12306, 卧铺, 硬座, 出租车, 网约车, 打车, 滴滴, 租车, 包车, 轮渡, 渡轮, 轨道交通, 轻轨, 高速公路, 收费站, 路况, 捷运, 台铁, 港铁, 公车,
        计程车, 的士, 悠游卡, 首班车, 末班车, 候车, 客流, 乘车, 城际, 停运
      fa: >-
        قطار, راه‌آهن, ریلی, بلیط قطار, اتوبوس, اتوبوسرانی, مترو, تاکسی, تاکسیرانی, پایانه,
        ترمینال, حمل و نقل عمومی, کرایه, مسافربری, رجا, واگن, اسنپ, تپسی, اجاره خودرو, بی‌آرتی,
        آزادراه, راهداری, محورهای, جاده‌ها, تردد, مینی‌بوس, کوپه, ناوگان, جاده چالوس, قطار شهری
      de: >-
        Bahn, Zug, Züge, Fahrplan, Bus, Bahnhof, Nahverkehr, ÖPNV, S-Bahn, U-Bahn, Straßenbahn,
        Fahrkarte, Deutschlandticket, Taxi, Mietwagen, Fähre, Haltestelle, Fahrgäste,
        Verkehrsverbund, Autovermietung, Fernbus, Eisenbahn, Flughafentransfer
      fr: >-
        sncf, tgv, gare, autobus, métro, tramway, taxi, location de voiture, ratp, covoiturage,
        transports en commun, ferroviaire
      es: >-
        tren, trenes, renfe, autobús, autobuses, metro, taxi, alquiler de coches, ferrocarril,
        transporte público, tranvía, ferry
      pt: >-
        trem, comboio, ônibus, autocarro, metrô, táxi, rodoviária, aluguel de carros,
        transporte público, ferrovia, balsa
      ru: >-
        поезд, ржд, автобус, метро, такси, вокзал, электричка, расписание поездов, трамвай,
        аренда авто, паром
      ar: >-
        قطار, القطارات, حافلات, مترو, السكك الحديدية, تاكسي, تأجير سيارات, النقل العام, المواصلات
      ja: >-
        鉄道, 新幹線, 電車, バス, 時刻表, 運賃, タクシー, レンタカー, 地下鉄, 乗車券, フェリー, 路線

name: {en: Autos & Vehicles, zh: 汽车, fa: خودرو}
curlie: [Recreation, Business, Shopping]
keywords:
  en: >-
    automotive, vehicle, vehicles, car, cars, auto, automobile, dealership, motor, driving,
    horsepower, mileage, fuel economy, toyota, ford, honda, chevrolet, bmw, mercedes, volkswagen,
    nissan, hyundai, audi, motorists, automaker, diesel, petrol, gasoline, chassis, torque,
    steering, brakes, tires, tyres, wheels, mpg, test drive, motoring, vin, driving school,
    driving lessons, license plate, airbags, gearbox, cylinder, roadside assistance, motor show,
    odometer
  zh: >-
    汽车, 车型, 车辆, 车主, 发动机, 新车, 轿车, 车市, 车企, 汽车行业, 汽车产业, 驾驶, 油耗, 排量, 变速箱, 底盘, 车身, 经销商, 4s店, 车展, 购车,
    买车, 试驾, 二手车, 丰田, 本田, 大众汽车, 通用汽车, 福特, 日产, 宝马, 奔驰, 奥迪, 比亚迪, 吉利, 奇瑞, 一汽, 上汽, 东风, 机动车, 驾照, 驾校,
    车牌, 车友, 整车, 马力, 汽油, 车厂, 车款, 车商, 车迷, 车内, 车头, 车尾, 车门, 车窗, 尾灯, 悬架, 仪表盘, 方向盘, 后排, 气囊, 引擎, 涡轮,
    变速器, 省油, 油门, 加速, 驾驶员, 开车, 驾车, 行驶, 停车, 上牌, 车险, 卖车, 用车, 养车, 售价, 配置, 标配, 顶配, 豪华型, 量产, 下线, 召回,
    销量, 产销, 万辆, MPV, 微型车, 进口车, 国产车, 合资, 汽车业, 汽车工业, 汽车市场, 广汽, 北汽, 长安, 华晨, 三菱, 起亚, 克莱斯勒, 上海大众, 雷诺,
    菲亚特, 路虎, 桑塔纳, 思域, 福克斯, 夏利, 私家车, 总代理, 车室, 旅行车, 动力系统, 驾驶辅助, 和泰, 裕隆, 凌志,
    车子, 车上, 车里, 车体, 车顶, 车轮, 车速, 车道, 车载, 车用, 车系, 车行, 该车, 名车, 样车, 现款, 换车, 倒车,
    超车, 泊车, 行车, 飙车, 后座, 后视镜, 安全带, 油箱, 燃油, 柴油车, 耗油, 排气, 进气, 气门, 增压, 直喷, 直列,
    前驱, 后驱, 前轮, 后轮, 轮圈, 备胎, 引擎盖, 离合, 熄火, 踩油门, 号牌, 限行, 限号, 违章, 交强险, 加油站,
    成品油, 运动版, 运动型, 豪华版, 家族式, 车展上, 车标, 车模, 全系, 新款车, 上市新车, 综合油耗, 自动变速,
    手动变速, 双离合, 无级变速, 购置税, 平行进口, 车联网, 汽车公司, 汽车产品, 汽车销售, 汽车消费, 产销量,
    英菲尼迪, 讴歌, 宾利, 劳斯莱斯, 玛莎拉蒂, 兰博基尼, 迈巴赫, 捷豹, 斯柯达, 斯巴鲁, 欧宝, 萨博, 悍马, 吉普,
    戴姆勒, 梅赛德斯, 荣威, 名爵, 宝骏, 传祺, 奔腾, 海马, 领克, 东南汽车, 北京现代, 东风日产, 广州本田, 一汽大众,
    上海通用, 长安福特, 速腾, 迈腾, 朗逸, 宝来, 途观, 途锐, 君威, 君越, 凯越, 英朗, 科鲁兹, 赛欧, 天籁, 轩逸,
    骐达, 逍客, 奇骏, 飞度, 锐志, 汉兰达, 普拉多, 花冠, 威驰, 蒙迪欧, 翼虎, 嘉年华, 伊兰特, 索纳塔, 爱丽舍, 明锐,
    卡宴, 揽胜, 牧马人, 帝豪, 瑞虎, 富康, 奥拓, 雨燕
  fa: >-
    خودرو, خودروها, ماشین, اتومبیل, خودروساز, خودروسازی, خودروسازان, ایران‌خودرو, سایپا,
    صنعت خودرو, بازار خودرو, قیمت خودرو, رانندگی, گیربکس, مصرف سوخت, بنزین, پژو, پراید, تویوتا,
    هیوندای, کیا, بنز, رنو, نیسان, وسیله نقلیه, وسایل نقلیه, پلاک, گواهینامه رانندگی, معاینه فنی,
    اسب بخار, سیلندر, خودروهای, خودرویی, نمایشگاه خودرو, واردات خودرو, راننده, ترمز, شاسی, خودروسازها,
    موتور خودرو, صندوق عقب, فرمان, ایربگ, جلوپنجره, داشبورد, لیتری, حجم موتور, شتاب صفر, فولکس واگن, آئودی, فورد,
    جنرال موتورز, بوگاتی, فراری, میتسوبیشی, پارس خودرو, تعویض پلاک, خودروهای وارداتی, نمایندگی خودرو
  de: >-
    auto, fahrzeug, kfz, autos, pkw, autohaus, motor, fahrzeuge, automobil, getriebe, autofahrer,
    volkswagen, bmw, mercedes, audi, opel, adac, hubraum, probefahrt, führerschein, fahrschule,
    autohersteller, tüv, benziner, kennzeichen, Autobauer, Autoindustrie, Modelle, Verbrauch,
    Drehmoment, Allrad, Fahrwerk, Testwagen, Abgasskandal, Neuzulassungen, Verbrenner, Ottomotor, Vierzylinder,
    Sechszylinder, Turbo, Newtonmeter, Höchstgeschwindigkeit, Innenraum, Cockpit, Heck, Lenkrad, Radstand,
    Assistenzsysteme, Serienmodell, Baureihe, Aufpreis, Basispreis, Spritverbrauch, Rückruf, Tempolimit, Daimler,
    ÖAMTC, Pickerl
  fr: >-
    automobile, voiture, véhicule, moteur, concessionnaire, renault, peugeot, citroën, automobilistes,
    permis de conduire, auto-école, carburant, boîte de vitesses, constructeur automobile, véhicules
  es: >-
    automóvil, coche, vehículo, motor, concesionario, automotriz, autos, vehículos, conductores,
    autoescuela, gasolina, caja de cambios, automoción, kilometraje, dgt
  pt: >-
    automóvel, carro, veículo, motor, concessionária, automotivo, montadora, veículos, motorista,
    autoescola, gasolina, quilometragem, detran, cnh, fiat
  ru: >-
    автомобиль, авто, машина, двигатель, автосалон, водитель, пробег, коробка передач, автоваз,
    автошкола, автомобильный, кузов, бензин, гибдд, автопром
  ar: >-
    سيارة, سيارات, محرك, مركبة, تويوتا, هيونداي, مرسيدس, نيسان, ناقل الحركة, رخصة القيادة, المركبات,
    استهلاك الوقود, حصان, السيارات, وكيل سيارات
  ja: >-
    自動車, クルマ, 車両, エンジン, トヨタ, ホンダ, 日産, 燃費, ディーラー, 運転, 車種,
    試乗, 教習所, ドライバー, 愛車
children:
  cars:
    name: {en: Cars, zh: 轿车与乘用车, fa: خودروی سواری}
    keywords:
      en: >-
        sedan, suv, hatchback, coupe, convertible, crossover, minivan, station wagon, sports car, supercar,
        used cars, new cars, pre-owned, car dealer, dealership, test drive, car review, msrp, trade-in,
        lease deals, certified pre-owned, carfax, horsepower, turbocharged, v6, v8, all-wheel drive, awd,
        manual transmission, automatic transmission, mpg, infotainment, trim level, facelift, classic car,
        classic cars, vintage car, muscle car, hot rod, car club, car show, roadster, toyota, honda, ford,
        chevrolet, chevy, bmw, mercedes-benz, audi, volkswagen, porsche, ferrari, lamborghini, jaguar,
        land rover, lexus, mazda, subaru, nissan, hyundai, kia, volvo, jeep, dodge, chrysler, cadillac,
        buick, pontiac, peugeot, renault, fiat, alfa romeo, bentley, aston martin, mustang, corvette,
        camaro, corolla, camry, legroom, cruise control, alloy wheels, concours, car, cars
      zh: >-
        轿车, 新车, 车型, 越野车, 跑车, 两厢, 三厢, 掀背, 紧凑型, 中级车, 豪华车, 家用车, 乘用车, 商务车, 概念车, 老爷车, 二手车, 试驾, 指导价,
        车价, 现车, 提车, 改款, 换代, 内饰, 中控, 座椅, 天窗, 轴距, 前脸, 格栅, 大灯, 后备箱, 涡轮增压, 自动挡, 手动挡, 四驱, 扭矩, 最大功率,
        百公里, 油耗, 操控, 悬挂, 自主品牌, 合资品牌, 奔驰, 宝马, 奥迪, 丰田, 本田, 别克, 雪佛兰, 马自达, 标致, 雪铁龙, 保时捷, 法拉利, 雷克萨斯,
        沃尔沃, 凯迪拉克, 雅阁, 凯美瑞, 帕萨特, 捷达, 卡罗拉, 哈弗, 长安汽车, suv, 宾士, 福斯, 休旅车, 房车, 中古车, 掀背车, 扭力
      fa: >-
        سواری, سدان, شاسی‌بلند, کراس‌اوور, هاچ‌بک, کوپه, پراید, پژو, سمند, دنا, تارا, کوییک,
        تیبا, ساینا, رانا, پژو پارس, تندر, ساندرو, ام‌وی‌ام, چری, فونیکس, هایما, کرمان موتور,
        مدیران خودرو, بهمن موتور, تویوتا, هیوندای, کیا, مرسدس, بی‌ام‌و, پورشه, لکسوس, لامبورگینی,
        مزدا, سانتافه, کارکرده, صفر کیلومتر, پیش‌فروش, فروش فوق‌العاده, قیمت کارخانه, توربو,
        اتوماتیک, دنده‌ای, گشتاور, پیشرانه, آپشن, کابین, سانروف, خودرو کلاسیک, تست رانندگی,
        مونتاژی
      de: >-
        gebrauchtwagen, neuwagen, limousine, kombi, suv, cabrio, sportwagen, kleinwagen, autohaus,
        jahreswagen, oldtimer, youngtimer, fahrbericht, allradantrieb, kofferraum, porsche, skoda, opel,
        audi, bmw, mercedes, erstzulassung, schaltgetriebe, coupé, leasing, serienausstattung
      fr: >-
        voiture, berline, citadine, suv, cabriolet, voiture d'occasion, essai auto, coupé, monospace,
        peugeot, dacia, voitures de collection, voitures
      es: >-
        coches, sedán, suv, descapotable, coches de ocasión, seminuevos, todoterreno, berlina, maletero,
        autos usados, coches clásicos, deportivo biplaza
      pt: >-
        carros, sedã, hatch, suv, seminovos, carros usados, conversível, porta-malas, tabela fipe,
        câmbio automático, carros antigos, zero km
      ru: >-
        седан, кроссовер, хэтчбек, внедорожник, тест-драйв, комплектация, с пробегом, иномарка, лада,
        легковой, рестайлинг, полный привод
      ar: >-
        سيدان, دفع رباعي, سيارات مستعملة, كروس أوفر, هاتشباك, كوبيه, سيارة رياضية, تجربة قيادة, لكزس,
        كورولا, أسعار السيارات, سيارات للبيع
      ja: >-
        新車, 中古車, セダン, 軽自動車, ミニバン, スポーツカー, 輸入車, 試乗記, ハッチバック,
        レクサス, 旧車, モデルチェンジ
  motorcycles:
    name: {en: Motorcycles, zh: 摩托车, fa: موتورسیکلت}
    curlie: [Recreation, Sports, Shopping]
    keywords:
      en: >-
        motorcycle, motorcycles, motorbike, motorbikes, motorcycling, motorcyclist, biker,
        bikers, harley, harley-davidson, ducati, yamaha, kawasaki, suzuki, ktm, aprilia,
        triumph bonneville, royal enfield, moto guzzi, husqvarna, vespa, piaggio, scooter,
        scooters, moped, sportbike, superbike, cruiser, chopper, bobber, cafe racer, dirt bike,
        enduro, motocross, dual-sport, adventure bike, touring bike, sidecar, trike, atv,
        quad bike, utv, goldwing, sportster, softail, cbr, gsx-r, hayabusa, v-twin, two-stroke,
        four-stroke, swingarm, fairing, handlebars, saddlebags, pillion, helmets, leathers,
        riding gear, motorcycle club, sturgis, poker run, powersports, 125cc, 250cc, 600cc,
        riders, moto, two-wheeler, kickstand
      zh: >-
        摩托车, 摩托, 机车, 重机, 摩友, 摩旅, 踏板车, 跨骑, 街车, 仿赛, 巡航车, 复古车,
        越野摩托, 拉力车, 弯梁, 边三轮, 哈雷, 杜卡迪, 雅马哈, 川崎, 铃木, 豪爵, 春风动力,
        钱江摩托, 宗申, 隆鑫, 力帆, 嘉陵, 五羊本田, 新大洲, 贝纳利, 无极, 头盔, 骑行服, 护具,
        单缸, 双缸, 四缸, 水冷, 风冷, 化油器, 前叉, 车把, 座高, 压弯, 禁摩, 大排量, 两轮,
        摩托车驾照, 助力车, 全地形车, 光阳, 三阳, 山叶, 速克达, 档车, 重型机车, 安全帽, 电单车,
        伟士牌
      fa: >-
        موتورسیکلت, موتورسوار, موتورسواری, موتورسیکلت‌ها, موتورسواران, موتور سنگین, اسکوتر, وسپا, هوندا,
        یاماها, کاوازاکی, سوزوکی, دوکاتی, هارلی, بنلی, باجاج, آپاچی, پالس, کویر موتور, نیرو موتور,
        ایران دوچرخ, تریل, موتور کراس, کلاه کاسکت, کلاه ایمنی, سی‌سی, انجین, تک سیلندر, چهارزمانه, راکب,
        راکبان, ترک‌نشین, گواهینامه موتور, موتور برقی, لوازم موتور, کی‌تی‌ام, آیروکس, موتور چهارچرخ
      de: >-
        motorrad, motorräder, biker, motorradfahrer, roller, moped, motorroller, harley, ducati, yamaha,
        kawasaki, enduro, chopper, motorradtour, motorradbekleidung, sturzhelm, mofa, simson, vespa, quad,
        zweirad, motorradclub, sozius, naked bike, motorradtreffen
      fr: >-
        moto, motos, motard, motards, scooter, deux-roues, casque moto, cylindrée, enduro, cyclomoteur,
        motocross, permis moto
      es: >-
        moto, motos, motocicleta, motero, motociclista, scooter, ciclomotor, cilindrada, enduro, moteros,
        motocicletas, cuatrimoto
      pt: >-
        moto, motos, motocicleta, motociclista, scooter, capacete, cilindradas, motoclube, motociclismo,
        motoqueiro, motocicletas, quadriciclo
      ru: >-
        мотоцикл, мото, байкер, скутер, мопед, мотоциклист, квадроцикл, эндуро, мототехника, мотоэкипировка,
        питбайк, мотоциклы
      ar: >-
        دراجة نارية, دراجات نارية, موتوسيكل, سكوتر, هارلي, ياماها, كاواساكي, خوذة, الدراجات النارية, دباب,
        دوكاتي, بايكر
      ja: >-
        バイク, オートバイ, ツーリング, 二輪, 原付, スクーター, ライダー, ヘルメット, ハーレー,
        カワサキ, 単車, スーパーカブ
  trucks:
    name: {en: Trucks & Commercial Vehicles, zh: 卡车与商用车, fa: کامیون و خودروهای سنگین}
    keywords:
      en: >-
        truck, trucks, pickup truck, pickup, semi-truck, lorry, lorries, hgv, trailers,
        tractor-trailer, commercial vehicles, commercial trucks, heavy-duty, medium-duty,
        box truck, dump truck, tow truck, flatbed, tipper, tanker truck, cargo van, vans,
        trucker, truckers, trucking, cdl, owner-operator, big rig, sleeper cab, crew cab,
        payload, towing capacity, gvwr, axle, axles, tailgate, truck bed, tonneau, lift kit,
        f-150, silverado, tacoma, tundra, ram 1500, super duty, duramax, cummins, powerstroke,
        peterbilt, kenworth, freightliner, mack, navistar, scania, daf, iveco, isuzu, hino,
        volvo trucks, sprinter, ford transit, tachograph, fifth wheel, truck stop, truck parts,
        upfit, motorhome, 4x4, diesel
      zh: >-
        卡车, 货车, 重卡, 轻卡, 中卡, 微卡, 皮卡, 商用车, 牵引车, 挂车, 半挂车, 自卸车,
        载货车, 厢式货车, 专用车, 冷藏车, 搅拌车, 洒水车, 罐车, 垃圾车, 清障车, 工程车, 客车,
        大客车, 轻客, 面包车, 一汽解放, 中国重汽, 陕汽, 福田汽车, 欧曼, 东风商用车, 江淮, 江铃,
        五十铃, 斯堪尼亚, 宇通, 金龙客车, 潍柴, 玉柴, 康明斯, 柴油机, 载重, 货箱, 驾驶室, 后桥,
        车桥, 国六, 卡友, 货车司机, 超载, 总质量, 吨位, 随车吊, 大货车, 联结车, 货卡, 拖车,
        砂石车
      fa: >-
        کامیون, کامیونت, کشنده, تریلی, تریلر, وانت, پیکاپ, خودرو سنگین, خودروهای سنگین, خودروهای تجاری,
        کمپرسی, کامیون‌داران, کامیوندار, ماشین سنگین, اسکانیا, ولوو, ایسوزو, داف, ایویکو, آمیکو, فوتون,
        دانگ فنگ, ایران‌خودرو دیزل, سایپا دیزل, بهمن دیزل, زامیاد, نیسان آبی, خاور, ده چرخ, کفی, یخچال‌دار,
        تانکر, گازوئیل, دیزل, تناژ, نوسازی ناوگان, مینی‌بوس, اتاق بار, رانندگان کامیون, کامیون‌ها
      de: >-
        lkw, nutzfahrzeuge, lastwagen, transporter, sattelzug, anhänger, auflieger, kipper,
        sattelzugmaschine, nutzfahrzeug, pritsche, kastenwagen, trucker, fernfahrer, scania, iveco, actros,
        unimog, nutzlast, fahrzeugbau, pick-up, lkw-fahrer, aufbauten, ladekran
      fr: >-
        camion, camions, poids lourd, utilitaire, semi-remorque, remorque, fourgon, benne, routiers,
        véhicules utilitaires, pick-up, charge utile
      es: >-
        camión, camiones, furgoneta, camioneta, remolque, semirremolque, tractocamión, camionero,
        vehículos comerciales, volquete, pick-up, vehículos industriales
      pt: >-
        caminhão, caminhões, picape, carreta, caminhoneiro, reboque, furgão, cavalo mecânico,
        veículos comerciais, basculante, camião, carroceria
      ru: >-
        грузовик, камаз, тягач, самосвал, полуприцеп, фургон, пикап, дальнобойщик, грузовые, прицеп,
        спецтехника, грузоподъемность
      ar: >-
        شاحنة, شاحنات, مقطورة, بيك أب, قلاب, تريلا, مركبات تجارية, نقل ثقيل, الشاحنات, سكانيا, إيسوزو, وانيت
      ja: >-
        トラック, ダンプ, トレーラー, 商用車, 軽トラ, 大型車, いすゞ, 日野自動車, 積載量,
        ピックアップトラック, 架装, ハイエース
  parts-repair:
    name: {en: Auto Parts & Repair, zh: 汽配与维修, fa: قطعات و تعمیر خودرو}
    keywords:
      en: >-
        auto repair, auto parts, car parts, mechanic, mechanics, oil change, brakes, brake pads,
        tires, tyres, tire, tyre, wheel alignment, transmission repair, exhaust, muffler,
        radiator, alternator, spark plugs, clutch, shocks, struts, timing belt, gasket,
        carburetor, fuel pump, fuel injector, catalytic converter, turbocharger, camshaft,
        crankshaft, piston, coolant, motor oil, oil filter, air filter, car battery, windshield,
        windscreen, wiper, headlights, bumper, fender, aftermarket, oem parts, spare parts,
        body shop, auto body, collision repair, dent repair, auto glass, detailing, car wash,
        ceramic coating, window tint, towing, mot, car servicing, tune-up, check engine, obd,
        ase, smog check, salvage yard, rims, michelin, goodyear, bridgestone, napa, autozone,
        performance parts, tuning, repair manual, garage services
      zh: >-
        汽配, 汽车配件, 零部件, 汽车维修, 汽修, 修理厂, 修车, 保养, 汽车保养, 机油, 机滤, 滤清器, 轮胎, 轮毂, 刹车, 刹车片, 制动, 火花塞, 离合器,
        减震器, 蓄电池, 电瓶, 正时, 皮带, 水箱, 防冻液, 冷却液, 排气管, 三元催化, 节气门, 喷油嘴, 曲轴, 活塞, 气缸, 保险杠, 挡风玻璃, 雨刮, 车灯,
        钣金, 喷漆, 四轮定位, 动平衡, 补胎, 胎压, 汽车美容, 洗车, 贴膜, 镀膜, 打蜡, 汽车用品, 脚垫, 行车记录仪, 故障灯, 故障码, 异响, 原厂件, 年检,
        道路救援, 米其林, 普利司通, 途虎, 润滑油, 后市场, 保养厂, 煞车, 避震器, 火星塞, 烤漆
      fa: >-
        لوازم یدکی, قطعات خودرو, قطعات یدکی, تعمیرگاه, تعمیر خودرو, مکانیک, مکانیکی, تعویض روغن,
        روغن موتور, فیلتر روغن, لنت, لنت ترمز, لاستیک, تایر, رینگ, کلاچ, دیسک و صفحه, کمک فنر,
        جلوبندی, تسمه تایم, رادیاتور, واشر سرسیلندر, سرسیلندر, انژکتور, دینام, باتری خودرو,
        اگزوز, کاتالیزور, سپر, صافکاری, نقاشی خودرو, دیاگ, ایسیو, تنظیم موتور, کارواش, دیتیلینگ,
        امداد خودرو, یدک‌کش, ایساکو, سایپا یدک, قطعه‌سازان, تیونینگ, ضدیخ, برف‌پاک‌کن, اتوسرویس
      de: >-
        autowerkstatt, kfz-werkstatt, ersatzteile, autoteile, reifen, felgen, bremsen, ölwechsel,
        inspektion, auspuff, kupplung, stoßdämpfer, zahnriemen, autoglas, unfallinstandsetzung, lackierung,
        karosserie, hauptuntersuchung, reifenwechsel, achsvermessung, tuning, motoröl, abschleppdienst,
        autopflege, winterreifen, kfz-meisterbetrieb
      fr: >-
        pièces auto, garagiste, pneus, vidange, freins, carrosserie, embrayage, pare-brise,
        contrôle technique, amortisseurs, jantes, réparation automobile, échappement
      es: >-
        taller mecánico, repuestos, recambios, neumáticos, frenos, cambio de aceite, embrague, autopartes,
        chapa y pintura, amortiguadores, llantas, refacciones, itv
      pt: >-
        autopeças, oficina mecânica, pneus, freios, troca de óleo, embreagem, funilaria, amortecedores,
        alinhamento, balanceamento, escapamento, para-brisa
      ru: >-
        автозапчасти, автосервис, запчасти, шины, шиномонтаж, замена масла, тормозные, подвеска,
        кузовной ремонт, сцепление, тюнинг, автомойка, техобслуживание
      ar: >-
        قطع غيار, صيانة السيارات, إطارات, فرامل, تغيير الزيت, ميكانيكي, ورشة سيارات, زيت المحرك,
        بطارية السيارة, سمكرة, كفرات, غسيل سيارات
      ja: >-
        車検, 自動車整備, タイヤ, オイル交換, 板金, カー用品, ブレーキ, ホイール, マフラー,
        整備工場, 洗車, カーナビ, スタッドレス
  electric-vehicles:
    name: {en: Electric Vehicles, zh: 新能源汽车, fa: خودروهای برقی}
    keywords:
      en: >-
        electric vehicle, electric vehicles, electric car, electric cars, ev, evs, tesla, plug-in hybrid,
        phev, bev, charging station, charging stations, ev charger, ev charging, supercharger, fast charger,
        wallbox, chargepoint, charging network, charging infrastructure, kwh, battery pack, battery range,
        range anxiety, driving range, regenerative braking, electric motor, dual motor, all-electric,
        battery-electric, zero-emission, electrification, e-mobility, rivian, lucid, polestar, byd, nio,
        xpeng, cybertruck, model y, nissan leaf, chevy bolt, ioniq, taycan, mach-e, prius, hybrid car,
        fuel cell, lithium-ion, solid-state battery, lfp, catl, gigafactory, autopilot, self-driving,
        robotaxi, waymo, wltp, chademo, nacs, electrek, e-scooter, electric bus, musk
      zh: >-
        新能源汽车, 新能源车, 电动汽车, 电动车, 纯电, 纯电动, 插电, 插混, 混动, 混合动力, 增程, 续航, 续航里程, 充电桩, 充电站, 快充, 超充, 换电,
        动力电池, 电池包, 磷酸铁锂, 三元锂, 固态电池, 刀片电池, 电驱, 电控, 三电, 特斯拉, 比亚迪, 蔚来, 小鹏, 理想汽车, 问界, 极氪, 零跑, 埃安,
        小米汽车, 哪吒汽车, 宁德时代, 造车, 新势力, 智能驾驶, 自动驾驶, 辅助驾驶, 智驾, 智能座舱, 激光雷达, 车机, 交付量, 渗透率, 燃料电池, 氢能汽车,
        绿牌, 电耗, 补能, 马斯克, 电动化, 油电, 电动机车, 电车
      fa: >-
        خودرو برقی, خودروی برقی, خودروهای برقی, ماشین برقی, خودرو الکتریکی, خودروهای الکتریکی, هیبریدی,
        هیبرید, پلاگین هیبرید, تسلا, بی‌وای‌دی, ایستگاه شارژ, جایگاه شارژ, شارژ سریع, باتری لیتیومی,
        کیلووات ساعت, شعاع حرکتی, پیمایش, موتور الکتریکی, تمام برقی, برقی‌سازی, تاکسی برقی, اتوبوس برقی,
        موتورسیکلت برقی, خودران, اتوپایلوت, ایلان ماسک, سایبرتراک, پیل سوختی, خودرو پاک, مپنا شارژ,
        پیشرانه برقی, ریویان
      de: >-
        elektroauto, e-auto, elektromobilität, ladestation, wallbox, ladesäule, elektrofahrzeug, tesla,
        plug-in-hybrid, reichweite, ladeinfrastruktur, elektroautos, schnellladen, ladeleistung, stromer,
        e-mobilität, rekuperation, ladepunkte, brennstoffzelle, vollelektrisch, e-autos, ladekarte,
        umweltbonus, batteriezellen
      fr: >-
        voiture électrique, véhicule électrique, borne de recharge, hybride rechargeable, tesla,
        voitures électriques, mobilité électrique, recharge rapide, bonus écologique, véhicules électriques,
        bornes de recharge, kwh
      es: >-
        coche eléctrico, vehículo eléctrico, punto de recarga, híbrido enchufable, tesla, coches eléctricos,
        movilidad eléctrica, auto eléctrico, electrolinera, vehículos eléctricos, electromovilidad,
        carga rápida
      pt: >-
        carro elétrico, veículo elétrico, eletroposto, híbrido plug-in, tesla, carros elétricos,
        mobilidade elétrica, estação de recarga, eletrificados, veículos elétricos, byd, eletromobilidade
      ru: >-
        электромобиль, электрокар, зарядная станция, тесла, запас хода, гибрид, электромобили,
        электротранспорт, электробус, подключаемый гибрид, электрокары, автопилот
      ar: >-
        سيارة كهربائية, السيارات الكهربائية, تسلا, محطات الشحن, هجينة, هايبرد, المركبات الكهربائية, لوسيد,
        القيادة الذاتية, سيارات كهربائية, شاحن سيارة, بي واي دي
      ja: >-
        電気自動車, 充電スタンド, テスラ, ハイブリッド, 航続距離, 急速充電, プラグインハイブリッド,
        電動化, 自動運転, 燃料電池車, 充電器, ev車

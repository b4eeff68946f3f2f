name: {en: Animals & Pets, zh: 动物与宠物, fa: حیوانات}
curlie: [Recreation, Home]
keywords:
  en: >-
    animal, animals, pet, pets, dog, cat, breed, breeder, breeders, veterinarian, wildlife,
    species, paws, fur, animal shelter, animal rescue, animal welfare, humane society, spca,
    rspca, zoo, mammals, puppy, kitten, horse, birds, reptiles, rabbit, furry, pet owners,
    animal lovers, sanctuary, adoptable, breeding, litter, animal cruelty, animal rights, stray,
    habitat, aquarium, critters, domesticated, zoology, peta, stud, rescue dogs
  zh: >-
    动物, 宠物, 狗狗, 猫咪, 野生动物, 动物园, 饲养, 兽医, 萌宠, 小动物, 动物保护, 流浪动物, 领养, 收养, 救助站, 幼崽, 繁殖, 喂养, 喂食, 毛发, 爪子,
    哺乳动物, 爬行动物, 鸟类, 物种, 养宠, 铲屎官, 动物世界, 饲养员, 虐待动物, 动物福利, 兔子, 熊猫, 小狗, 小猫, 毛小孩, 毛孩, 饲主, 动保, 认养, 收容所,
    爱护动物, 野兽, 猛兽, 尾巴, 翅膀, 栖息, 体长, 雄性, 雌性, 亚种, 产卵, 求偶, 群居, 猎食, 繁衍, 海豹, 海狮,
    松鼠, 河马, 羚羊, 鸵鸟, 刺猬, 野牛, 驯鹿, 野兔, 野猫, 野鸭, 浣熊, 水獭, 壁虎, 眼镜蛇, 蟾蜍, 青蛙, 蜻蜓, 蟋蟀,
    蜈蚣, 蝎子, 甲虫, 萤火虫, 骆驼, 牦牛, 狗熊, 棕熊, 鬣狗, 秃鹫, 狒狒, 猿猴, 白鲸, 大白鲨, 海鸟, 仙鹤, 尾羽,
    猎狗, 狼狗, 家犬, 小熊, 小鹿, 小兔, 二哈
  fa: >-
    حیوانات, حیوان, حیوان خانگی, حیوانات خانگی, سگ, گربه, اسب, پرنده, جانور, جانوران, حیات وحش,
    باغ وحش, دامپزشک, توله, پت, پستانداران, خزندگان, گونه جانوری, حمایت از حیوانات, حیوان‌آزاری,
    حقوق حیوانات, پناهگاه حیوانات, جفت‌گیری, قلاده, خرگوش, پرندگان, جانوری, حامیان حیوانات,
    ولگرد, پنجه, اهلی, وحشی, دنیای حیوانات
  de: >-
    tiere, tier, haustier, haustiere, hund, katze, tierschutz, tierheim, tierarzt, züchter, rasse, zoo,
    tierpark, wildtiere, fell, pfoten, vierbeiner, tierschutzverein, artgerecht, tierfreunde, zucht,
    kaninchen, tierwelt, tiervermittlung, tierhalter, Bären, Löwen, Affen
  fr: >-
    animaux, animal, chien, chat domestique, animaux de compagnie, vétérinaire, faune, zoo,
    protection animale, espèce, mammifères, animalier, pelage, pattes, chiot
  es: >-
    animales, mascota, mascotas, perro, gato, veterinario, fauna, zoológico, protectora, raza, especie,
    mamíferos, maltrato animal, criadero, cachorro
  pt: >-
    animais, pet, pets, cachorro, gato, veterinário, fauna, zoológico, animais de estimação, raça,
    espécie, mamíferos, bichos, filhote, proteção animal
  ru: >-
    животные, питомец, собака, кошка, ветеринар, зоопарк, порода, приют, домашние животные, звери,
    питомник, животных, млекопитающие, зоозащитники, шерсть
  ar: >-
    حيوانات, الحيوان, حيوانات أليفة, كلب, قطة, بيطري, حديقة الحيوان, سلالة, الثدييات, الرفق بالحيوان,
    الحيوانات, الزواحف, طيور, فصيلة, الأليفة
  ja: >-
    動物, ペット, 動物園, 飼育, 飼い主, 獣医, 里親, 動物愛護, 生き物, 哺乳類, ブリーダー,
    野生動物, うさぎ, 水族館, 保護動物
children:
  dogs:
    name: {en: Dogs, zh: 狗, fa: سگ}
    keywords:
      en: >-
        dog, dogs, puppy, puppies, canine, kennel, kennels, kennel club, akc, pup, pups, doggy, pooch,
        dog breed, dog training, dog trainer, obedience, dog agility, dog show, best of breed,
        breed standard, stud dog, litter, litters, pedigree, purebred, labrador, retriever,
        golden retriever, german shepherd, bulldog, poodle, beagle, terrier, terriers, spaniel, collie,
        husky, rottweiler, dachshund, chihuahua, pug, doberman, shih tzu, corgi, mastiff, greyhound,
        whippet, hound, schnauzer, setter, pit bull, great dane, sheepdog, malamute, dalmatian, labradoodle,
        goldendoodle, pomeranian, akita, gundog, leash, barking, dog food, dog park, dog walking,
        dog rescue, service dog, crate training, hip dysplasia, whelping, crufts, conformation, k9
      zh: >-
        狗狗, 小狗, 幼犬, 犬种, 犬舍, 养狗, 养犬, 爱犬, 宠物狗, 宠物犬, 名犬, 犬类, 狗粮, 遛狗, 训犬, 犬只, 成犬, 母犬, 种公, 纯种, 犬展, 金毛,
        拉布拉多, 哈士奇, 泰迪, 贵宾犬, 比熊, 博美, 柯基, 柴犬, 边牧, 萨摩耶, 德牧, 牧羊犬, 藏獒, 斗牛犬, 法斗, 吉娃娃, 雪纳瑞, 松狮, 秋田犬,
        腊肠犬, 田园犬, 猎犬, 导盲犬, 警犬, 工作犬, 大型犬, 小型犬, 流浪狗, 牵引绳, 狗窝, 犬瘟, 细小病毒, 吠叫, 汪星人, 狗主人, 狗证, 米克斯,
        黄金猎犬
      fa: >-
        سگ, سگ‌ها, توله سگ, توله, نژاد سگ, تربیت سگ, آموزش سگ, غذای سگ, سگ نگهبان, سگ گله, سگ آپارتمانی,
        سگ شکاری, سگ‌های, ژرمن شپرد, هاسکی, پامرانین, شیتزو, پودل, گلدن رتریور, لابرادور, روتوایلر, دوبرمن,
        بولداگ, پیتبول, تریر, پاگ, ساموید, اشپیتز, مالینویز, سرابی, شیواوا, قلاده, پارس کردن, سگ‌گردانی,
        کنل, پاروا, دیستمپر, شجره‌دار
      de: >-
        hund, hunde, welpen, welpe, hundeschule, rüde, hündin, hunderasse, zwinger, hundetraining,
        hundezucht, vdh, labrador, schäferhund, dackel, terrier, retriever, hundesport, gassi, hundefutter,
        hundehalter, deckrüde, hundeverein, wurfplanung, leine, hundetrainer
      fr: >-
        chien, chiens, chiot, chiots, canin, chienne, éducation canine, berger allemand, labrador, chenil,
        lof, canine, toutou
      es: >-
        perro, perros, cachorro, cachorros, canino, adiestramiento, pastor alemán, labrador, perra, canina,
        perrito, razas de perros
      pt: >-
        cachorro, cão, cães, cachorros, canil, adestramento, pastor alemão, canino, cadela, ninhada,
        vira-lata, coleira
      ru: >-
        собака, собаки, щенок, щенки, кинолог, дрессировка, овчарка, лабрадор, терьер, кобель, ркф, поводок,
        собак
      ar: >-
        كلب, كلاب, الكلاب, جرو, تدريب الكلاب, جيرمن شيبرد, هاسكي, بيتبول, جراء, سلالات الكلاب, نباح, الكلب
      ja: >-
        子犬, 愛犬, 犬種, ドッグ, 柴犬, トイプードル, チワワ, ドッグフード, ドッグラン, わんちゃん,
        保護犬, 犬舎, ワンちゃん
  cats:
    name: {en: Cats, zh: 猫, fa: گربه}
    keywords:
      en: >-
        cat, cats, kitten, kittens, feline, felines, kitty, cattery, catteries, purr, purring, meow,
        whiskers, tabby, calico, tortoiseshell, siamese, persian cat, maine coon, ragdoll, bengal cat,
        sphynx, british shorthair, shorthair, longhair, abyssinian, burmese, birman, scottish fold,
        russian blue, norwegian forest, devon rex, manx, tica, cfa, gccf, cat show, cat fanciers, cat breed,
        cat food, cat litter, litter box, scratching post, cat tree, catnip, hairball, feral cats,
        stray cats, tnr, cat rescue, indoor cat, cat owners, cat lovers, cat behavior, declawing, felv, fiv,
        tomcat, moggy, seal point, kitties
      zh: >-
        猫咪, 小猫, 幼猫, 养猫, 猫粮, 猫砂, 猫砂盆, 猫舍, 猫窝, 猫爬架, 猫抓板, 猫薄荷,
        猫罐头, 猫条, 宠物猫, 流浪猫, 家猫, 公猫, 母猫, 成猫, 奶猫, 橘猫, 狸花猫, 布偶猫,
        英短, 美短, 蓝猫, 暹罗猫, 波斯猫, 加菲猫, 缅因猫, 折耳猫, 无毛猫, 金渐层, 三花猫, 黑猫,
        喵星人, 铲屎官, 猫奴, 撸猫, 吸猫, 爱猫, 猫猫, 猫瘟, 猫癣, 猫传腹, 化毛膏, 毛球,
        逗猫棒, 猫咖, 猫毛, 街猫, 猫友
      fa: >-
        گربه, گربه‌ها, بچه گربه, گربه‌های, نژاد گربه, غذای گربه, خاک گربه, گربه پرشین, پرشین کت, اسکاتیش,
        بریتیش شورت‌هیر, سیامی, رگدال, مین کون, هیمالین, اسفینکس, پیشی, میو, خرخر, اسکرچر, درخت گربه,
        ظرف خاک, گربه خیابانی, گربه خانگی, نگهداری گربه, عقیم‌سازی گربه, خمیر مالت, گلوله مو, کت‌نیپ, ویسکاس
      de: >-
        katze, katzen, kater, kätzchen, kitten, katzenzucht, cattery, katzenfutter, kratzbaum, katzenklo,
        maine coon, britisch kurzhaar, perserkatze, stubentiger, samtpfoten, freigänger, katzenstreu,
        rassekatzen, schnurren, katzenhilfe, wohnungskatze, katzenrassen, mieze
      fr: >-
        chaton, chatons, chats, félin, chatterie, litière, maine coon, siamois, matou, ronronner, loof,
        arbre à chat
      es: >-
        gato, gatos, gatito, gatitos, felino, felina, arenero, siamés, rascador, minino, gatuno, ronroneo
      pt: >-
        gato, gatos, gatinho, gatil, felino, felinos, caixa de areia, siamês, arranhador, gatinhos, bichano,
        miado
      ru: >-
        кошка, кошки, кот, котенок, котята, мейн-кун, кошачий, когтеточка, британская короткошерстная,
        котик, кошек, сфинкс
      ar: >-
        قطة, قطط, القطط, قط, شيرازي, سيامي, طعام القطط, رمل القطط, مواء, هرة, تربية القطط, القطة
      ja: >-
        子猫, ネコ, ねこ, 愛猫, 保護猫, キャットフード, 猫カフェ, 野良猫, 猫砂, キャットタワー,
        猫ちゃん, にゃんこ
  horses:
    name: {en: Horses, zh: 马, fa: اسب}
    curlie: [Recreation, Sports]
    keywords:
      en: >-
        horse, horses, equine, equestrian, pony, ponies, stallion, stallions, mare, mares, foal, foals,
        gelding, filly, colt, yearling, broodmare, stud farm, stables, livery, horseback, horse riding,
        riding lessons, riding school, dressage, show jumping, showjumping, eventing, hunter jumper,
        reining, barrel racing, trail riding, horsemanship, saddle, saddles, saddlery, bridle, tack, halter,
        stirrups, farrier, hoof, hooves, horseshoe, laminitis, colic, paddock, thoroughbred, quarter horse,
        arabian horse, warmblood, appaloosa, friesian, andalusian, shetland, draft horse, palomino, aqha,
        fei, usef, canter, trot, gaited, horse show, horse boarding, horse trailer, racehorse, donkey, mule,
        bloodlines, sired
      zh: >-
        马匹, 马术, 骑马, 赛马, 马场, 马厩, 马房, 骏马, 种马, 母马, 公马, 马驹, 小马, 矮马,
        纯血马, 温血马, 汗血马, 阿拉伯马, 蒙古马, 伊犁马, 养马, 驯马, 马主, 骑手, 骑师, 骑乘,
        马鞍, 马具, 马镫, 缰绳, 马蹄, 蹄铁, 钉蹄, 马背, 鬃毛, 盛装舞步, 场地障碍, 三项赛,
        耐力赛, 马球, 马术俱乐部, 马业, 马产业, 马文化, 马协, 马车, 马群, 牧马, 良驹, 练马师,
        跑马, 马儿, 马靴
      fa: >-
        اسب, اسب‌ها, سوارکاری, اسب‌سواری, سوارکار, سوارکاران, اصطبل, نریان, مادیان, کره اسب, سیلمی, اسب عرب,
        اسب ترکمن, اسب کرد, اسبچه, دره‌شوری, تروبرد, اسب اصیل, پرورش اسب, پرش با اسب, درساژ, اسبدوانی, کورس,
        چوگان, مانژ, زین, یراق, دهنه, افسار, نعل, نعلبندی, یال, یورتمه, چهارنعل, باشگاه سوارکاری, چابکسوار,
        اسب‌های, زیبایی اسب
      de: >-
        pferd, pferde, reiten, reitverein, reitstall, reitschule, pony, stute, hengst, fohlen, wallach,
        gestüt, dressur, springreiten, reitunterricht, sattel, pferdezucht, reiterhof, hufschmied,
        reithalle, reitsport, pferdepension, reiter, islandpferde, reitanlage
      fr: >-
        cheval, chevaux, équitation, équestre, poney, jument, étalon, poulain, haras, écurie, cavalier,
        centre équestre, équin
      es: >-
        caballo, caballos, equitación, ecuestre, yegua, potro, hípica, yeguada, jinete, doma, equino, poni
      pt: >-
        cavalo, cavalos, equitação, equestre, égua, potro, haras, hipismo, garanhão, equino, mangalarga,
        cavalgada
      ru: >-
        лошадь, лошади, конный, конюшня, жеребец, кобыла, верховая езда, пони, жеребенок, конкур, выездка,
        коневодство
      ar: >-
        خيل, الخيول, حصان, فروسية, فرس, إسطبل, الخيل العربي, ركوب الخيل, مربط, سرج, الفروسية, جواد
      ja: >-
        乗馬, 馬術, 競走馬, 厩舎, ポニー, サラブレッド, 牝馬, 種牡馬, 乗馬クラブ, 馬具, 仔馬,
        蹄鉄
  wildlife:
    name: {en: Wildlife, zh: 野生动物, fa: حیات وحش}
    curlie: [Science, Recreation]
    keywords:
      en: >-
        wildlife, wild animals, endangered, endangered species, species, habitat, conservation, zoo, zoos,
        safari, poaching, poachers, wildlife refuge, wildlife rehabilitation, nature reserve, iucn, wwf,
        red list, extinction, mammal, mammals, predator, predators, prey, carnivore, primates, elephant,
        elephants, lion, lions, tiger, leopard, cheetah, rhino, giraffe, gorilla, chimpanzee, orangutan,
        monkey, panda, polar bear, grizzly, wolf, wolves, coyote, fox, deer, moose, bison, otter, beaver,
        badger, hedgehog, squirrel, raccoon, bats, kangaroo, koala, whale, whales, dolphin, dolphins, shark,
        sharks, sea turtle, reptiles, amphibians, snake, snakes, lizard, crocodile, alligator, frog,
        butterflies, insects, cubs, fauna, zookeeper, captivity, hibernation, camera trap, invasive species,
        rewilding
      zh: >-
        野生动物, 保护动物, 濒危, 物种, 栖息地, 自然保护区, 保护区, 动物园, 野生, 珍稀, 灭绝,
        种群, 盗猎, 偷猎, 放归, 野化, 红外相机, 大熊猫, 熊猫, 金丝猴, 东北虎, 华南虎, 老虎,
        狮子, 雪豹, 猎豹, 大象, 亚洲象, 犀牛, 长颈鹿, 猩猩, 猴子, 猕猴, 黑熊, 北极熊, 狼群,
        狐狸, 藏羚羊, 麋鹿, 梅花鹿, 野猪, 穿山甲, 袋鼠, 考拉, 鲸鱼, 海豚, 江豚, 鲨鱼, 海龟,
        鳄鱼, 蟒蛇, 毒蛇, 蜥蜴, 两栖, 昆虫, 蝴蝶, 捕食, 猎物, 幼崽, 冬眠, 迁徙, 兽类,
        灵长类, 保育, 保育类, 石虎, 栖地, 猫熊
      fa: >-
        حیات وحش, گونه جانوری, در معرض انقراض, انقراض, زیستگاه, محیط‌بان, محیط‌بانان, منطقه حفاظت‌شده,
        پارک ملی, باغ وحش, یوزپلنگ, یوز, پلنگ, خرس, خرس قهوه‌ای, گرگ, روباه, شغال, کفتار, ببر, فیل, کرگدن,
        زرافه, میمون, پاندا, آهو, گوزن, مرال, قوچ, کل و بز, گورخر, گراز, نهنگ, دلفین, کوسه, فوک خزری,
        لاک‌پشت, تمساح, مار, خزندگان, دوزیستان, حشرات, پستانداران, شکار غیرمجاز, شکارچیان غیرمجاز, وحوش,
        گوشتخوار, زنده‌گیری, دوربین تله‌ای
      de: >-
        wildtiere, artenschutz, zoo, tierpark, wolf, wölfe, luchs, fuchs, elefant, löwe, tiger, wale,
        delfine, säugetiere, reptilien, amphibien, lebensraum, wilderei, bedrohte arten, wildpark, igel,
        fledermäuse, raubtier, insekten, tierart, biber, auswilderung
      fr: >-
        faune sauvage, animaux sauvages, espèce menacée, braconnage, loup, éléphant, baleine, zoo, reptiles,
        prédateur, mammifères, renard, dauphins
      es: >-
        fauna silvestre, vida silvestre, animales salvajes, peligro de extinción, lince, lobo, elefante,
        ballena, zoológico, reptiles, depredador, hábitat, tiburón
      pt: >-
        vida selvagem, animais silvestres, extinção, onça-pintada, baleia, elefante, zoológico, répteis,
        predador, ibama, tubarão, macaco, tartaruga
      ru: >-
        дикие животные, заповедник, красная книга, медведь, волк, тигр, леопард, зоопарк, хищник,
        браконьеры, популяция, слон, дикая природа
      ar: >-
        الحياة البرية, حيوانات برية, الانقراض, محمية طبيعية, نمر, فيل, ذئب, حوت, المها, غزال, مفترس,
        الحياة الفطرية, ثعبان
      ja: >-
        野生動物, 絶滅危惧種, 生息地, 動物園, パンダ, クマ, ゾウ, ライオン, クジラ, イルカ,
        爬虫類, 昆虫, 生息
  birds:
    name: {en: Birds, zh: 鸟类, fa: پرندگان}
    curlie: [Recreation, Science]
    keywords:
      en: >-
        bird, birds, birding, birdwatching, birder, birders, birdwatchers, ornithology,
        ornithological, avian, audubon, rspb, ebird, plumage, feathers, beak, wingspan, nest,
        nests, nesting, nestbox, fledgling, chicks, migratory, songbird, songbirds, birdsong,
        raptor, raptors, birds of prey, owl, owls, hawk, falcon, falconry, osprey, kestrel,
        bald eagle, warbler, warblers, sparrow, finch, finches, wren, thrush, woodpecker,
        hummingbird, kingfisher, heron, egret, gull, tern, plover, sandpiper, waders, shorebirds,
        seabirds, waterfowl, geese, swan, puffin, penguin, pigeon, pigeons, parrot, parrots,
        parakeet, budgie, cockatiel, cockatoo, macaw, conure, lovebird, canary, african grey,
        aviary, aviculture, bird feeder, bird banding, sightings
      zh: >-
        鸟类, 观鸟, 候鸟, 鸟儿, 野鸟, 水鸟, 留鸟, 猛禽, 鸣禽, 雏鸟, 幼鸟, 雄鸟, 雌鸟, 筑巢, 羽毛, 羽色, 迁徙, 越冬, 繁殖地, 湿地, 环志, 爱鸟,
        护鸟, 鸟友, 鸟种, 养鸟, 鸟笼, 鸟食, 鸟鸣, 鹦鹉, 虎皮鹦鹉, 玄凤, 八哥, 画眉, 百灵, 文鸟, 金丝雀, 鸽子, 信鸽, 赛鸽, 鸽友, 麻雀, 燕子,
        喜鹊, 乌鸦, 啄木鸟, 翠鸟, 猫头鹰, 老鹰, 天鹅, 大雁, 白鹭, 丹顶鹤, 白鹤, 朱鹮, 孔雀, 企鹅, 海鸥, 鸳鸯, 赏鸟, 黑面琵鹭, 鸟会
      fa: >-
        پرنده, پرندگان, پرنده‌نگری, پرندگان مهاجر, پرنده‌شناسی, پرندگان زینتی, پرندگان شکاری, طوطی, کاسکو,
        عروس هلندی, مرغ عشق, قناری, فنچ, مرغ مینا, سهره, بلبل, کبوتر, طوطی برزیلی, گرین چیک, ملنگو, عقاب,
        جغد, بالابان, کرکس, درنا, فلامینگو, پلیکان, لک‌لک, حواصیل, اردک, غاز, کبک, هوبره, گنجشک, کلاغ,
        طاووس, منقار, لانه, آشیانه, تخم‌گذاری, پرریزی, سرلاک, قفس, زمستان‌گذرانی, حلقه‌گذاری
      de: >-
        vögel, vogel, vogelbeobachtung, ornithologie, vogelschutz, zugvögel, greifvögel, gefieder,
        nistkasten, brutvögel, papagei, wellensittich, kanarienvogel, voliere, eule, storch, meise, specht,
        singvögel, vogelarten, schnabel, brieftauben, sittiche, vogelzug, kranich
      fr: >-
        oiseau, oiseaux, ornithologie, rapaces, perroquet, perruche, nichoir, plumage, migrateurs, lpo,
        volière, mésange, ornithologique
      es: >-
        aves, pájaro, pájaros, ornitología, rapaces, loro, periquito, plumaje, aves migratorias, canario,
        avistamiento de aves, nido, búho
      pt: >-
        aves, pássaro, pássaros, ornitologia, papagaio, calopsita, periquito, plumagem, canário,
        observação de aves, arara, ninho, coruja
      ru: >-
        птицы, птица, орнитолог, попугай, гнездо, оперение, перелетные, канарейка, голуби, сова, птенцы,
        птиц, клюв
      ar: >-
        طيور, الطيور, طائر, ببغاء, عصافير, صقور, كناري, الطيور المهاجرة, ريش, منقار, طيور الزينة, الحسون
      ja: >-
        野鳥, バードウォッチング, 鳥類, インコ, 渡り鳥, 文鳥, オウム, フクロウ, 探鳥, 小鳥,
        猛禽類, さえずり
  pet-care:
    name: {en: Pet Care, zh: 宠物护理, fa: مراقبت از حیوانات خانگی}
    curlie: [Recreation, Home, Health, Shopping, Business]
    keywords:
      en: >-
        veterinary, veterinarian, veterinarians, vet, vets, animal hospital, animal clinic,
        pet care, pet, pets, pet health, pet food, pet supplies, pet store, pet shop,
        pet insurance, pet sitting, pet sitter, pet boarding, doggy daycare, grooming, groomer,
        pet grooming, dvm, spay, neuter, neutering, spayed, microchip, microchipping, flea,
        fleas, ticks, heartworm, deworming, worming, rabies, distemper, parvo, wellness exams,
        kibble, chew toys, collars, pet adoption, pet owners, pet parents, pet loss, euthanasia,
        companion animals, exotic pets, small animal, hamster, guinea pig, rabbits, ferret,
        chinchilla, gerbil, aquarium, fish tank, tropical fish, goldfish, koi, betta, cichlid,
        reef tank, terrarium, bearded dragon, gecko, tortoise, petco, petsmart, purina,
        royal canin, aaha
      zh: >-
        宠物, 宠物医院, 动物医院, 兽医, 宠物医生, 宠物店, 宠物用品, 宠物食品, 宠物美容, 宠物寄养,
        寄养, 宠物保险, 养宠, 爱宠, 宠主, 绝育, 驱虫, 体外驱虫, 跳蚤, 蜱虫, 耳螨, 狂犬疫苗,
        猫粮, 狗粮, 主粮, 冻干, 营养膏, 洗护, 剪毛, 掉毛, 泪痕, 磨牙, 宠物训练, 宠物殡葬,
        异宠, 仓鼠, 龙猫, 荷兰猪, 豚鼠, 宠物兔, 乌龟, 爬宠, 守宫, 水族, 鱼缸, 观赏鱼, 金鱼,
        锦鲤, 热带鱼, 龙鱼, 水草, 养龟, 宠物展, 毛孩, 毛小孩, 饲主, 结扎, 兽医师, 宠物旅馆,
        天竺鼠
      fa: >-
        دامپزشک, دامپزشکی, کلینیک دامپزشکی, بیمارستان دامپزشکی, پت شاپ, پت, حیوانات خانگی, حیوان خانگی,
        غذای خشک, تشویقی, لوازم حیوانات, پانسیون حیوانات, آرایش حیوانات, گرومینگ, عقیم‌سازی, انگل‌زدایی,
        ضد انگل, کک, کنه, واکسن هاری, میکروچیپ, شناسنامه حیوان, باکس حمل, رویال کنین, همستر, خرگوش,
        خوکچه هندی, آکواریوم, ماهی زینتی, ماهیان زینتی, گلدفیش, فایتر, تراریوم, ایگوانا, ماهی قرمز,
        سرپرستی حیوانات
      de: >-
        tierarzt, tierarztpraxis, tierklinik, tierärztin, kleintierpraxis, tierbedarf, tierfutter,
        kastration, entwurmung, tierpension, hundesalon, fellpflege, zoohandlung, heimtiere, kleintiere,
        meerschweinchen, hamster, aquarium, aquaristik, terrarium, flöhe, tierbetreuung, tiermedizin,
        tierheilpraktiker, zierfische
      fr: >-
        vétérinaire, clinique vétérinaire, toilettage, animalerie, croquettes, stérilisation, vermifuge,
        pension canine, aquariophilie, rongeurs, antiparasitaire, garde d'animaux
      es: >-
        veterinario, clínica veterinaria, peluquería canina, tienda de mascotas, pienso para perros,
        esterilización, desparasitación, pulgas, acuario, hámster, veterinaria, mascotas
      pt: >-
        veterinário, clínica veterinária, banho e tosa, pet shop, ração, castração, vermífugo, pulgas,
        aquário, hamster, veterinária, antipulgas
      ru: >-
        ветеринар, ветклиника, зоомагазин, груминг, корм, стерилизация, зоотовары, передержка, аквариум,
        хомяк, ветеринарная, грызуны
      ar: >-
        طبيب بيطري, عيادة بيطرية, مستلزمات الحيوانات, الحيوانات الأليفة, دراي فود, براغيث, أسماك الزينة,
        هامستر, بيطرية, حوض سمك, تطعيم القطط, رعاية الحيوانات
      ja: >-
        動物病院, 獣医師, トリミング, ペットショップ, ペットフード, ペットホテル, 去勢, 避妊手術,
        フィラリア, ハムスター, 熱帯魚, ペット保険, 水槽

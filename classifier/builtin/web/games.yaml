name: {en: Games, zh: 游戏, fa: بازی}
curlie: [Games, Recreation]
keywords:
  en: >-
    game, games, gaming, gamer, gamers, gameplay, multiplayer, single-player, video game, board game,
    puzzle, rpg, playstation, xbox, nintendo, dice, card game, arcade, walkthrough, cheats, high score,
    leaderboard, expansion pack, game design, game developer, tabletop, strategy game, minigame,
    playable, co-op, pvp, npc, quests, respawn, online games, free games, play free, game rules,
    turn-based, playthrough, clan, guild, level up, mods, casino, chess
  zh: >-
    游戏, 网游, 手游, 单机, 攻略, 关卡, 玩法, 通关, 小游戏, 棋牌, 桌游, 电竞, 游戏机, 道具, 副本, 对战, 联机, 休闲游戏, 益智, 电玩, 游戏厂商, 开服,
    公测, 内测, 礼包, 秘籍, 闯关, 试玩, 公会, 任天堂, 卡牌, 积分榜, 游戏规则, 游戏开发, 游戏产业, 游玩, 线上游戏, 页游, 玩家, 封测, 激活码, BOSS,
    坐骑, 主机, 新作, 续作, 职业选手, 合服, 删档, 新版本, 帮派, 帮会, 组队, 挂机, 刷怪, 升级, 装备, 宝箱, 金币,
    充值, 技能, 必杀, 加成, 属性, 过关, 地牢, 战记, 国战, 单挑, 天梯, 上分, 打野, 出装, 实装, 暗黑破坏神, 炉石,
    守望先锋, 穿越火线, 大话西游, 天龙八部, 剑侠, 诛仙, 征途, 阴阳师, 使命召唤, 刺客信条, 盛大游戏, 打牌, 牌局,
    赌城, 赌钱, 竞猜
  fa: >-
    بازی, بازی‌ها, گیم, گیمر, گیمینگ, گیم‌پلی, بازی آنلاین, بازی رایانه‌ای, بازی ویدیویی,
    بازی فکری, کنسول, پلی‌استیشن, ایکس‌باکس, بازی‌سازی, بازی‌ساز, چندنفره, معمایی, پازل, رومیزی,
    نقش‌آفرینی, مرحله بازی, راهنمای بازی, رمز بازی, گیم‌نت, بازی موبایل, بازی اندروید, تاس,
    کارتی, گیمرها, بازی کامپیوتری, لول, بازی‌های رایانه‌ای, یوبیسافت, تریلر بازی
  de: >-
    spiele, gaming, spielen, gamer, videospiel, brettspiel, computerspiel, gameplay, mehrspieler,
    spielregeln, rollenspiel, kartenspiel, rätsel, konsole, onlinespiele, browsergame, zocken,
    spielspaß, würfel, highscore, spielanleitung, spieleentwickler, strategiespiel, level, Steam, Shooter,
    Publisher
  fr: >-
    jeux, jeu vidéo, jeu de société, gameplay, multijoueur, console, jeux gratuits, gamer,
    jeu de cartes, soluce, règles du jeu, ludique, jouer, jeux en ligne
  es: >-
    juegos, videojuego, juego de mesa, jugabilidad, multijugador, consola, juegos gratis, gamer,
    juego de cartas, trucos, jugar, partidas, juegos online, minijuegos
  pt: >-
    games, videogame, jogo de tabuleiro, jogabilidade, multijogador, console, jogos grátis, gamer,
    jogo de cartas, jogos online, jogar, detonado, joguinhos
  ru: >-
    игры, игра, геймер, геймплей, видеоигра, настольная игра, мультиплеер, прохождение, онлайн-игры,
    игровой, читы, играть, консоль, квест
  ar: >-
    ألعاب, لعبة, الألعاب, ألعاب فيديو, ألعاب مجانية, بلايستيشن, جيمر, ألعاب إلكترونية, العب,
    أسلوب اللعب, ألغاز, اللعبة
  ja: >-
    ゲーム, プレイ, 攻略, プレイヤー, ゲーマー, 対戦, オンラインゲーム, 無料ゲーム, クリア,
    アイテム, ガチャ, 任天堂, ステージ, ミニゲーム
children:
  video-games:
    name: {en: Video Games, zh: 电子游戏, fa: بازی‌های ویدیویی}
    curlie: [Games, Recreation, Computers, Kids_and_Teens]
    keywords:
      en: >-
        video game, video games, gameplay, playstation, ps5, ps4, ps3, ps2, xbox, nintendo,
        nintendo switch, wii, sega, atari, gamecube, game boy, snes, pc gaming, steam deck,
        gaming, gamer, gamers, esports, multiplayer, single-player, fps, first-person shooter,
        mmorpg, mmo, moba, rts, platformer, roguelike, battle royale, open world, dlc,
        patch notes, early access, indie game, walkthrough, cheats, cheat codes, speedrun,
        boss fight, loot, mods, modding, deathmatch, respawn, console, emulator, roms, arcade,
        minecraft, fortnite, roblox, call of duty, warcraft, league of legends, dota,
        counter-strike, valorant, overwatch, gta, grand theft, zelda, mario, pokemon,
        final fantasy, elden ring, skyrim, fallout, halo, sims, diablo, starcraft, quake,
        resident evil, assassin's creed, ubisoft, blizzard, activision, bethesda, capcom, konami,
        square enix, electronic arts, epic games, rockstar games, ign, gamespot, unreal engine,
        game pass, playable, unlockable, pvp, pve, gacha, nerf, remaster
      zh: >-
        电子游戏, 网络游戏, 网游, 手游, 端游, 单机游戏, 主机游戏, 电竞, 电子竞技, 战队, 攻略, 副本, 公测, 内测, 开服, 新服, 资料片, 练级, 打怪,
        怪物, 公会, 外挂, 点卡, 氪金, 抽卡, 排位, 段位, 英雄联盟, 王者荣耀, 和平精英, 绝地求生, 原神, 魔兽世界, 魔兽, 星际争霸, 梦幻西游, 反恐精英,
        我的世界, 黑神话, 仙剑, 最终幻想, 塞尔达, 马里奥, 生化危机, 任天堂, 暴雪, 育碧, 卡普空, 世嘉, 米哈游, 九城, 完美世界, 游戏机, 掌机, 手柄,
        街机, 模拟器, 存档, 修改器, 通关, 关卡, 开放世界, 射击游戏, 版号, 本作, 电玩, 巴哈姆特, 实况主, 玛利欧
      fa: >-
        بازی ویدیویی, بازی‌های ویدیویی, بازی‌های رایانه‌ای, پلی‌استیشن, ایکس‌باکس, نینتندو,
        کنسول, گیم‌پلی, گیمر, گیمینگ, استیم, کالاف دیوتی, کال آف دیوتی, پابجی, فورتنایت,
        ماینکرفت, کلش, جی‌تی‌ای, کانتر, وارکرفت, اساسینز, رزیدنت اویل, یوبی‌سافت, راک‌استار,
        بتسدا, اکتیویژن, شوتر, اول شخص, جهان باز, بتل رویال, مولتی‌پلیر, تک‌نفره,
        ورزش‌های الکترونیک, استریمر, دسته بازی, بازی‌ساز, بسته الحاقی, ریمستر, باس فایت, گیم پس,
        فری فایر, اسکین, سیستم مورد نیاز, چیت, زومجی
      de: >-
        videospiel, computerspiel, playstation, xbox, nintendo, konsole, gameplay, gaming, zocken,
        ego-shooter, multiplayer, e-sport, komplettlösung, spielwelt, videospiele, pc-spiele, gamescom,
        gamestar, minecraft, einzelspieler, bosskampf, spielstand, controller, computerspiele, addon
      fr: >-
        jeu vidéo, jeux vidéo, playstation, xbox, nintendo, gameplay, manette, multijoueur, esport, soluce,
        monde ouvert, rétrogaming
      es: >-
        videojuegos, videojuego, playstation, xbox, nintendo, consola, jugabilidad, multijugador, esports,
        mundo abierto, gamer, consolas
      pt: >-
        videogame, games, playstation, xbox, nintendo, console, jogabilidade, multiplayer, esports,
        mundo aberto, gamer, jogos eletrônicos
      ru: >-
        видеоигры, геймплей, киберспорт, шутер, прохождение, приставка, компьютерные игры, моды, майнкрафт,
        геймеры, читы, открытый мир
      ar: >-
        ألعاب الفيديو, بلايستيشن, إكس بوكس, نينتندو, ببجي, فورتنايت, ماينكرافت, الرياضات الإلكترونية,
        فري فاير, قيمنق, عالم مفتوح, جيمنج
      ja: >-
        テレビゲーム, プレステ, 任天堂, ニンテンドー, 攻略, eスポーツ, ポケモン, ドラクエ,
        スマホゲーム, ガチャ, ゲームソフト, ゲーム実況, ボス
  board-games:
    name: {en: Board & Card Games, zh: 棋牌与桌游, fa: بازی‌های رومیزی و شطرنج}
    keywords:
      en: >-
        board game, board games, chess, card game, tabletop, boardgame, boardgamegeek, dice, checkers,
        draughts, backgammon, scrabble, monopoly, catan, carcassonne, mahjong, dominoes, cribbage, rummy,
        solitaire, euchre, canasta, contract bridge, duplicate bridge, bridge club, acbl, trick-taking,
        playing cards, trading card, magic the gathering, mtg, yu-gi-oh, tcg, booster pack, deck-building,
        decklist, meeple, worker placement, eurogame, wargame, wargaming, miniatures, warhammer, rulebook,
        game night, party game, grandmaster, fide, uscf, checkmate, pawn, rook, gambit, endgame,
        sicilian defense, elo, chess club, carlsen, kasparov, lichess, baduk, shogi, othello, reversi,
        chessboard, pgn, declarer, notrump, asmodee
      zh: >-
        桌游, 棋牌, 围棋, 象棋, 国际象棋, 五子棋, 跳棋, 军棋, 麻将, 扑克, 桥牌, 斗地主, 掼蛋, 纸牌, 卡牌, 棋手, 棋院, 棋谱, 棋局, 棋盘, 棋子,
        对弈, 对局, 九段, 执黑, 执白, 中盘, 官子, 定式, 残局, 开局, 和棋, 特级大师, 围甲, 棋王, 棋坛, 棋迷, 下棋, 柯洁, 李昌镐, 常昊, 古力,
        聂卫平, 三国杀, 狼人杀, 大富翁, 卡坦岛, 万智牌, 游戏王, 骰子, 出牌, 手牌, 胡牌, 洗牌, 牌组, 叫牌, 桌上游戏, 西洋棋, 将棋, 黑棋, 白棋
      fa: >-
        شطرنج, بردگیم, بازی رومیزی, بازی فکری, تخته نرد, منچ, مارپله, دومینو, پاسور, شلم,
        بازی کارتی, کارت بازی, تاس, مهره‌ها, استاد بزرگ, فیده, کیش و مات, شطرنج‌باز,
        فدراسیون شطرنج, گشایش, آخر بازی, ریتینگ, کارلسن, فیروزجا, مقصودلو, مونوپولی, کاتان,
        بازی مافیا, دوز, اتللو, کافه بازی, بازی دورهمی, شطرنج‌بازان, برق‌آسا, صفحه بازی
      de: >-
        brettspiel, brettspiele, schach, kartenspiel, gesellschaftsspiel, skat, doppelkopf, würfelspiel,
        schachverein, spielbrett, spieleabend, spiel des jahres, schachclub, großmeister, spielfiguren,
        backgammon, rommé, sammelkarten, tabletop, schachturnier, gesellschaftsspiele, spielmaterial,
        schafkopf, dwz
      fr: >-
        jeu de société, échecs, jeux de société, jeu de plateau, belote, jeu de cartes, scrabble, échiquier,
        pions, ludothèque, jeu de dames, figurines
      es: >-
        juegos de mesa, ajedrez, juego de mesa, tablero, naipes, dominó, parchís, baraja, ajedrecista,
        juego de cartas, jaque mate, damas
      pt: >-
        jogos de tabuleiro, xadrez, tabuleiro, baralho, dominó, truco, jogo de cartas, enxadrista, gamão,
        xeque-mate, damas, board game
      ru: >-
        шахматы, настольные игры, шашки, нарды, гроссмейстер, карточная игра, домино, преферанс, шахматный,
        пасьянс, фиде, настолка
      ar: >-
        شطرنج, الشطرنج, ألعاب لوحية, طاولة الزهر, دومينو, بلوت, طرنيب, ألعاب الورق, النرد, لودو, كوتشينة,
        مونوبولي
      ja: >-
        将棋, 囲碁, ボードゲーム, 麻雀, チェス, カードゲーム, 棋士, トランプゲーム, オセロ, 棋譜,
        対局, デッキ
  puzzles:
    name: {en: Puzzles, zh: 益智解谜, fa: معما و جدول}
    curlie: [Games, Recreation, Kids_and_Teens]
    keywords:
      en: >-
        puzzle, puzzles, crossword, crosswords, sudoku, jigsaw, riddle, riddles, brain teaser,
        brainteasers, word search, wordle, anagram, anagrams, cryptic, crossword clue, clues,
        trivia, quiz, quizzes, logic puzzle, rubik's, speedcubing, maze, mazes, kakuro, nonogram,
        kenken, tangram, word game, word games, unscramble, scrambled letters, cryptogram,
        acrostic, rebus, hangman, escape room, escape game, brain games, brain training, solver,
        solvers, puzzler, hidden object, spot the difference, optical illusions,
        lateral thinking, pub quiz, trivia questions, spelling bee, hints, daily puzzle,
        letter words, tetris, minesweeper, match-3, pangram
      zh: >-
        谜语, 谜题, 解谜, 益智, 数独, 拼图, 填字游戏, 魔方, 灯谜, 字谜, 猜谜, 谜底, 谜面,
        脑筋急转弯, 智力题, 推理题, 逻辑题, 智力游戏, 迷宫, 华容道, 七巧板, 九连环, 鲁班锁,
        孔明锁, 密室逃脱, 找茬, 找不同, 连连看, 消消乐, 消除游戏, 扫雷, 俄罗斯方块, 推箱子,
        成语接龙, 猜成语, 打一字, 打一, 知识问答, 有奖竞猜, 趣味数学, 烧脑, 智商测试, 九宫格,
        速拧, 益智游戏, 脑力, 猜字, 魔术方块, 益智问答, 动脑
      fa: >-
        معما, چیستان, جدول کلمات, حل جدول, سودوکو, پازل, جورچین, روبیک, مکعب روبیک, تست هوش, معمای, معماهای,
        بازی کلمات, آمیرزا, جدولانه, کلمات متقاطع, اتاق فرار, اسکیپ روم, ماز, هزارتو, کوییز, اطلاعات عمومی,
        بازی ذهنی, معمای ریاضی, معمای تصویری, خطای دید, اختلاف تصاویر, جواب جدول, پاسخ معما, معمایی,
        تانگرام, حدس کلمه, شرح در متن
      de: >-
        rätsel, kreuzworträtsel, sudoku, puzzle, quiz, denksport, knobeln, logikrätsel, zauberwürfel,
        escape room, rätselhilfe, wortsuche, denkspiele, gehirnjogging, quizfragen, knobelspiele, anagramm,
        labyrinth, bilderrätsel, lösungswort, puzzleteile, schwedenrätsel
      fr: >-
        mots croisés, mots fléchés, sudoku, puzzle, énigme, casse-tête, devinettes, quiz, anagramme,
        escape game, énigmes, rébus
      es: >-
        crucigrama, sudoku, rompecabezas, acertijos, adivinanzas, sopa de letras, pasatiempos, puzle,
        trivia, cubo de rubik, crucigramas, anagrama
      pt: >-
        palavras cruzadas, sudoku, quebra-cabeça, charadas, enigmas, caça-palavras, passatempos, quiz,
        cubo mágico, adivinhas, anagrama, raciocínio lógico
      ru: >-
        головоломка, кроссворд, судоку, сканворд, загадки, пазл, ребус, викторина, кубик рубика, анаграмма,
        головоломки, логические задачи
      ar: >-
        ألغاز, لغز, كلمات متقاطعة, سودوكو, أحجية, فوازير, ألعاب ذكاء, مكعب روبيك, متاهة, أسئلة ذكاء, بازل,
        حزازير
      ja: >-
        パズル, クロスワード, 数独, ナンプレ, なぞなぞ, クイズ, 謎解き, 脱出ゲーム, ジグソーパズル,
        脳トレ, 迷路, ルービックキューブ
  gambling:
    name: {en: Gambling, zh: 博彩与彩票, fa: قمار و شرط‌بندی}
    keywords:
      en: >-
        casino, casinos, gambling, betting, poker, slots, slot machine, blackjack, roulette,
        baccarat, craps, sportsbook, bookmaker, bookmakers, wager, wagering, bet, bets, jackpot,
        lottery, lotto, bingo, keno, free spins, no deposit, welcome bonus, deposit bonus,
        online casino, live dealer, rtp, paylines, payout, sports betting, parlay, accumulator,
        moneyline, point spread, handicapping, tipster, bettors, punters, texas hold'em, holdem,
        wsop, pokerstars, bet365, draftkings, fanduel, betfair, ladbrokes, william hill,
        powerball, mega millions, euromillions, winning numbers, scratch cards, sweepstakes,
        responsible gambling, gamble, gambler, igaming, bankroll, high roller, house edge,
        real money, pokies, togel, gacor, microgaming, netent, winnings
      zh: >-
        彩票, 博彩, 赌场, 赌博, 投注, 下注, 赔率, 盘口, 开奖, 中奖, 双色球, 大乐透, 福彩, 体彩, 足彩, 竞彩, 彩民, 奖池, 头奖, 一等奖, 选号,
        走势图, 和值, 胆码, 杀号, 红球, 蓝球, 排列三, 七星彩, 刮刮乐, 六合彩, 时时彩, 快三, 特码, 百家乐, 老虎机, 轮盘, 二十一点, 德州扑克, 真人荷官,
        娱乐城, 庄家, 筹码, 赌注, 赌球, 让球, 亚盘, 欧赔, 胜负彩, 投注站, 彩金, 返水, 首存, 葡京, 威尼斯人, 赌王, 马会, 乐透, 威力彩, 运彩, 博弈,
        彩券, 签赌, 复式
      fa: >-
        شرط‌بندی, قمار, کازینو, پوکر, بازی انفجار, سایت شرط‌بندی, پیش‌بینی فوتبال, ضرایب, بونوس,
        رولت, بلک جک, اسلات, باکارات, لاتاری, بخت‌آزمایی, جکپات, بت, وان ایکس بت, کازینو آنلاین,
        قمارخانه, قمارباز, شرط میکس, پیش‌بینی ورزشی, شارژ حساب, فری بت, چرخش رایگان, پاسور شرطی,
        تخته نرد شرطی, دیلر, برداشت جوایز, قماربازی, بینگو, لوتو, کازینو زنده
      de: >-
        casino, glücksspiel, sportwetten, poker, spielautomaten, lotto, roulette, jackpot, freispiele,
        wettanbieter, buchmacher, einzahlungsbonus, spielbank, lottozahlen, blackjack, wetten, gewinnzahlen,
        spielothek, wettquoten, eurojackpot, slots, echtgeld, lotterie, umsatzbedingungen, tipico
      fr: >-
        casino, paris sportifs, poker, machines à sous, loto, roulette, bookmaker, jackpot, pmu,
        jeux d'argent, tours gratuits, parieurs, euromillions
      es: >-
        casino, apuestas, póker, tragamonedas, lotería, ruleta, tragaperras, casas de apuestas,
        giros gratis, bingo, quiniela, juegos de azar, apostar
      pt: >-
        cassino, apostas, pôquer, caça-níqueis, loteria, roleta, mega-sena, casas de apostas,
        rodadas grátis, bingo, lotofácil, jogo do bicho, apostar
      ru: >-
        казино, букмекер, покер, игровые автоматы, лотерея, рулетка, слоты, фриспины, ставки на спорт,
        джекпот, азартные, букмекерская
      ar: >-
        كازينو, مراهنات, قمار, بوكر, يانصيب, روليت, رهان, سلوتس, المراهنات الرياضية, بلاك جاك, لفات مجانية,
        الرهان
      ja: >-
        カジノ, パチンコ, パチスロ, 宝くじ, ギャンブル, スロット, ポーカー, オッズ, 馬券,
        ブックメーカー, 競艇, バカラ
  role-playing:
    name: {en: Role-Playing Games, zh: 角色扮演游戏, fa: بازی‌های نقش‌آفرینی}
    keywords:
      en: >-
        roleplaying, role-playing, roleplay, rpg, ttrpg, tabletop rpg, dungeons,
        dungeons and dragons, dnd, d&d, dungeon master, game master, gamemaster, pathfinder, d20,
        d6, 5e, character sheet, character creation, player characters, npc, npcs,
        campaign setting, sourcebook, hit points, saving throw, armor class, spellcasting,
        cleric, paladin, rogue, druid, sorcerer, warlock, barbarian, bard, elves, dwarves, orc,
        goblin, halfling, bestiary, dungeon, adventurers, homebrew rules, gurps, call of cthulhu,
        shadowrun, world of darkness, forgotten realms, runequest, savage worlds, osr, larp,
        live action role, mush, play-by-post, freeform, in-character, ooc, wizards of the coast,
        paizo, chaosium, roll20, drivethrurpg, critical role, one-shot, feats, dexterity,
        charisma, worldbuilding
      zh: >-
        跑团, 角色扮演, 桌上角色扮演, 龙与地下城, 地下城, 地下城主, 克苏鲁, 克苏鲁的呼唤, 守秘人, 调查员, 人物卡, 角色卡, 车卡, 模组, 规则书, 骰子, 掷骰,
        检定, 豁免, 先攻, 法术, 法术位, 施法, 冒险者, 圣武士, 游荡者, 德鲁伊, 术士, 吟游诗人, 野蛮人, 矮人, 兽人, 半身人, 哥布林, 属性值, 生命值,
        经验值, 世界观, 剧本杀, 实景扮演, 语c, 文字游戏, 带团, 开团, 团录, trpg, dnd, coc, 被遗忘的国度, 怪物图鉴
      fa: >-
        بازی نقش‌آفرینی, نقش‌آفرینی رومیزی, سیاه‌چال‌ها و اژدهایان, دانجن, دانجن مستر, دی‌اند‌دی, رول‌پلی,
        آرپی‌جی, برگه شخصیت, ساخت شخصیت, تاس بیست وجهی, استاد بازی, سیاه‌چال, اژدها, جادوگر, طلسم, الف‌ها,
        دورف, اورک, گابلین, پالادین, ماجراجویان, کوئست, امتیاز تجربه, کلاس شخصیت, پث‌فایندر, کطولحو, لارپ,
        دنیای فانتزی, هیولاها, ایفای نقش گروهی
      de: >-
        rollenspiel, pen and paper, spielleiter, larp, das schwarze auge, dsa, charakterbogen, regelwerk,
        liverollenspiel, abenteuerband, rollenspieler, aventurien, shadowrun, dungeons,
        charaktererschaffung, würfelprobe, spielercharakter, zwerge, elfen, orks, rollenspiele,
        forenrollenspiel
      fr: >-
        jeu de rôle, jdr, maître du jeu, donjons et dragons, rôliste, grandeur nature, fiche de personnage,
        jeux de rôle, pnj, jet de dés, rôlistes, cthulhu
      es: >-
        juego de rol, juegos de rol, rolero, dragones y mazmorras, director de juego, hoja de personaje,
        rol en vivo, pnj, mazmorra, partida de rol, tirada, cthulhu
      pt: >-
        rpg de mesa, rpg, mestre de jogo, ficha de personagem, masmorra, tormenta20, rpgista, larp,
        interpretação de papéis, rolagem de dados, aventureiros, ordem paranormal
      ru: >-
        ролевая игра, ролевые игры, нри, подземелья и драконы, днд, лист персонажа, ролевики, мастер игры,
        ролевка, спасбросок, словеска, ларп
      ar: >-
        لعب الأدوار, تقمص الأدوار, ألعاب تقمص, سجون وتنانين, آر بي جي, سيد اللعبة, ورقة الشخصية, رول بلاي,
        نقاط الخبرة, زنزانات, تنانين, إنشاء الشخصية
      ja: >-
        trpg, テーブルトーク, ロールプレイング, ゲームマスター, キャラクターシート, クトゥルフ,
        ダンジョン, ルールブック, ダイス, ソードワールド, 探索者, リプレイ

"""Small model-written libraries on three topics: the sky, baking and football."""

from inkgrove.records import Bookmark, Highlight

TOPICS = ("sky", "baking", "football")

# Four pages a topic, in the order of TOPICS, each as "title | highlight".
PAGES = {
    "en": """
        Choosing a first telescope | A wide mirror shows fainter stars and galaxies
        Saturn this month | The planet's rings are visible through a small telescope
        How stars die | A massive star ends as a supernova that outshines its galaxy
        Planets of other suns | A star dims slightly when a planet passes in front of it
        Sourdough for beginners | Feed the starter with flour, then let the dough rise overnight
        Why bread goes flat | Old yeast cannot lift the dough, however hot the oven
        Shortcrust pastry | Rub cold butter into the flour and bake in a hot oven
        A crisp baguette | Steam in the oven gives bread its crust as it bakes
        The offside rule | A player is offside when nearer to the goal than the last defender
        Cup final report | The striker scored a late goal and won the match for his team
        Saving penalties | The goalkeeper watches the player's foot before the ball is kicked
        Pressing high | The whole team chases the ball to win it near the other goal
    """,
    "de": """
        Der Mond im Fernrohr | Schon ein kleines Teleskop zeigt Krater, Planeten und Sterne
        Die Milchstraße | Unsere Galaxie enthält mehr als hundert Milliarden Sterne
        Jupiter beobachten | Der größte Planet und seine Monde sind im Teleskop gut zu sehen
        Schwarze Löcher | Im Zentrum der Galaxie kreisen Sterne um ein schwarzes Loch
        Roggenbrot backen | Der Teig aus Mehl und Sauerteig muss über Nacht ruhen
        Hefezopf zum Frühstück | Den Teig mit Butter kneten und im Ofen goldbraun backen
        Apfelkuchen vom Blech | Mehl, Zucker und Butter verrühren und ab in den Ofen damit
        Brezeln selber machen | Den Teig in Lauge tauchen und auf dem Blech backen
        Bundesliga am Samstag | Die Mannschaft gewann das Spiel durch ein Tor in der Nachspielzeit
        Der neue Trainer | Mit ihm schießt die Mannschaft mehr Tore und ist oft am Ball
        Elfmeter im Pokal | Der Torwart hielt den Ball und entschied damit das Spiel
        Ein Stürmer wechselt | Der Verein holt einen Spieler, der in jedem Spiel ein Tor schießt
    """,
    "fr": """
        Observer les étoiles filantes | En août, le ciel est plein d'étoiles et de météores
        La planète Mars | Un télescope montre les calottes de la planète rouge dans le ciel
        La galaxie d'Andromède | Ses étoiles sont visibles dans le ciel sans télescope
        Les nébuleuses | Les étoiles et les planètes naissent dans des nuages de gaz
        Les croissants maison | Pliez la pâte sur le beurre avant de la mettre au four
        La tarte aux pommes | Étalez la pâte, ajoutez du sucre et faites cuire au four
        Le pain de campagne | Mélangez la farine et le levain, puis laissez lever la pâte
        Une brioche moelleuse | Il faut de la farine, des œufs, du beurre et un four doux
        La finale de la coupe | L'équipe a gagné le match avec un but de la tête
        Le rôle du gardien | Il arrête le ballon et protège le but de son équipe
        Un carton rouge | L'arbitre a expulsé un joueur à la fin du match
        Le meilleur attaquant | Ce joueur marque un but à chaque match du championnat
    """,
    "pt": """
        O Cruzeiro do Sul | As estrelas da constelação apontam para o sul no céu
        Eclipse da Lua | A sombra do nosso planeta cobre a Lua no céu da noite
        O telescópio espacial | Ele fotografa estrelas e galáxias que estão muito longe
        Vênus ao amanhecer | O planeta brilha no céu mais do que as estrelas
        Pão de queijo | Faça bolinhas com a massa e leve ao forno para assar
        Bolo de cenoura | Misture a farinha com os ovos e asse o bolo no forno
        Massa de pizza | Sove a farinha com o fermento e deixe a massa crescer
        Pão caseiro | O fermento faz a massa do pão dobrar antes de ir ao forno
        O clássico de domingo | O time venceu o jogo com um gol de falta
        A seleção na Copa | O técnico escolheu os jogadores do time para o jogo
        Como bater um pênalti | Chute a bola no canto do gol, longe do goleiro
        O artilheiro do campeonato | O jogador marcou um gol em cada jogo do seu time
    """,
    "ru": """
        Полярная звезда | Эта звезда всегда видна на небе в одном месте
        Кометы | Хвост кометы видно на ночном небе даже без телескопа
        Далёкий Нептун | Планету нашли на небе с помощью телескопа
        Солнце | Наша звезда удерживает на орбитах восемь планет
        Пирожки с капустой | Замесите тесто из муки и выпекайте в духовке
        Бородинский хлеб | Тесто на закваске и ржаной муке поднимается долго
        Медовый торт | Раскатайте тесто и выпекайте коржи в горячей духовке
        Булочки с корицей | Дрожжи, мука и масло дают пышное тесто
        Финал кубка | Команда забила гол и выиграла матч
        Лучший вратарь | Он поймал мяч и спас команду в конце матча
        Угловой удар | Игрок подал мяч, и защитник забил гол головой
        Новый тренер | Игроки футбольной команды готовятся к первому матчу
    """,
    "zh": """
        如何选择望远镜 | 口径越大的望远镜能看到越暗的恒星和星系
        太阳系的行星 | 八颗行星沿着轨道围绕太阳这颗恒星运行
        银河系有多大 | 我们的星系里有上千亿颗恒星和行星
        寻找系外行星 | 天文学家用望远镜观测宇宙中遥远的行星
        吐司面包的做法 | 把面粉和酵母揉成面团，发酵后放进烤箱
        戚风蛋糕 | 鸡蛋打发后加入面粉，用烤箱烘焙四十分钟
        黄油曲奇 | 黄油和面粉拌成面团，放入烤箱烤到金黄
        面团为什么发不起来 | 酵母失效的面团做不出松软的面包
        世界杯决赛 | 球队在比赛最后一分钟进球，赢得足球冠军
        守门员的训练 | 足球比赛中守门员要判断球员射门的方向
        联赛最佳射手 | 这名球员每场比赛都为球队进球
        教练的战术 | 球队靠中场球员传球来控制足球比赛
    """,
    "ja": """
        冬の星座 | 夜空のオリオン座の星雲は望遠鏡でよく見えます
        土星の環 | 小さな望遠鏡でも夜空の惑星を観測できます
        銀河の誕生 | 宇宙の初期の銀河を望遠鏡で観測しました
        火星の探査 | 探査機が宇宙を旅して赤い惑星を観測します
        メロンパンの作り方 | 小麦粉で生地を作り、オーブンで焼きます
        ふわふわの食パン | 生地をよくこねて発酵させてから焼きます
        チーズケーキ | 卵と砂糖と小麦粉を混ぜてオーブンで焼きます
        天然酵母のパン | 酵母で生地をゆっくり発酵させます
        日本代表の試合 | サッカーの試合で選手が決勝ゴールを決めました
        ドリブルの練習 | サッカー選手はボールを足の近くに置いて走ります
        リーグ優勝 | チームは最後の試合でゴールを守り切りました
        監督の采配 | 監督は試合の後半にチームの選手を交代させました
    """,
}

# Six more pages a topic.
MORE_ENGLISH = """
    Dark skies | Far from city lights the Milky Way and thousands of stars appear at night
    The moons of Jupiter | Four moons orbit the planet and change places each night
    Comets | A comet grows a tail as its orbit nears the Sun
    Andromeda | The nearest large galaxy is a faint smudge in the autumn night sky
    Lunar craters | Point the telescope at the Moon when its shadows are long
    Meteor showers | Dust from a comet burns up and streaks across the sky
    Kneading by hand | Stretch and fold the dough until it is smooth
    Victoria sponge | Beat butter and sugar, fold in flour and bake the cake until golden
    Rye loaves | Rye flour makes a sticky dough and a dense, dark bread
    Chewy biscuits | Brown sugar and melted butter keep them soft after baking
    Cinnamon buns | Roll up the sweet dough with sugar and let the yeast work
    Croissants at home | Layers of butter puff the pastry in the oven
    Taking corners | Curl the ball to the near post, where a striker can head it
    The league table | Three points for winning a match put the team on top
    A new manager | The football club hired a coach who trusts young players
    Red cards | The referee sent a defender off, and his team lost the match
    Transfer news | The club paid a record fee for a football player from a rival league
    Free kicks | He bent the ball over the wall and past the goalkeeper
"""


def page(title, highlight="", **fields):
    """A bookmark whose address says nothing about its topic."""
    number = sum(ord(letter) * place for place, letter in enumerate(title + highlight, 1))
    highlights = [Highlight(exact=highlight)] if highlight else []
    url = f"https://example.org/{number}"
    return Bookmark(url=url, title=title, highlights=highlights, **fields)


def library(*languages):
    """The pages of these languages, and the topic of each."""
    lines = [line for code in languages for line in PAGES[code].strip().splitlines()]
    return _pages(lines), [TOPICS[number % 12 // 4] for number in range(len(lines))]


def thirty():
    bookmarks, topics = library("en")
    more = _pages(MORE_ENGLISH.strip().splitlines())
    return bookmarks + more, topics + [topic for topic in TOPICS for _ in range(6)]


def _pages(lines):
    return [page(*line.strip().split(" | ")) for line in lines]


def groups(labels):
    """The sets of indices that share a label, whatever the labels are."""
    return {frozenset(i for i, own in enumerate(labels) if own == label) for label in set(labels)}


def leaf_groups(root):
    return {frozenset(node.members) for node in root.walk() if node.members}


def top_groups(root):
    return {frozenset(child.all_members()) for child in root.children}

forfeits:
  - id: water-sommelier
    text:
      en: "Describe tap water like a sommelier. Include the vintage and the pipe."
      de: "Beschreibe Leitungswasser wie einen Spitzenwein. Mit Jahrgang und Rohrlage."
      ru: "Опиши воду из-под крана как сомелье. Укажи год урожая и трубу."
      ro: "Descrie apa de la robinet ca un somelier. Precizează anul și țeava."
  - id: mood-password
    text:
      en: "Sum up your mood as a password. It needs a capital letter, a number and a cry for help."
      de: "Fasse deine Laune als Passwort zusammen. Pflicht: ein Großbuchstabe, eine Zahl und ein Hilferuf."
      ru: "Вырази своё настроение паролем. Нужны заглавная буква, цифра и крик о помощи."
      ro: "Spune-ți starea sub formă de parolă. Trebuie să conțină o majusculă, o cifră și un strigăt de ajutor."
  - id: goose-complaint
    text:
      en: "Make a serious complaint as a goose. No human words."
      de: "Beschwere dich in aller Form, und zwar als Gans. Ohne Menschenwörter."
      ru: "Подай серьёзную жалобу от имени гуся. Человеческими словами нельзя."
      ro: "Fă o reclamație serioasă în limba gâștelor. Fără cuvinte omenești."
  - id: sock-obituary
    text:
      en: "Give a one-sentence obituary for a sock lost in the wash."
      de: "Halte einen Nachruf auf eine in der Wäsche verschollene Socke. Ein Satz."
      ru: "Скажи прощальное слово о носке, не вернувшемся из стирки. Одной фразой."
      ro: "Rostește un necrolog de o frază pentru o șosetă dispărută la spălat."
  - id: royal-title
    text:
      en: "Introduce yourself with your full royal title. It must include the last thing you ate."
      de: "Stell dich mit vollem Adelstitel vor. Was du zuletzt gegessen hast, muss darin vorkommen."
      ru: "Представься полным царским титулом. В нём должно быть последнее съеденное тобой блюдо."
      ro: "Prezintă-te cu titlul tău regal complet. Trebuie să conțină ultimul lucru pe care l-ai mâncat."
  - id: printer-last-page
    text:
      en: "Be a printer that starts out confident and jams on page two."
      de: "Mach einen Drucker nach, der voller Zuversicht loslegt und auf Seite zwei Papierstau hat."
      ru: "Озвучь принтер, который бодро начинает и зажёвывает вторую страницу."
      ro: "Fă ca o imprimantă care pornește încrezătoare și se blochează la pagina a doua."
  - id: useless-proverb
    text:
      en: "Invent an ancient proverb about phone chargers."
      de: "Erfinde eine alte Bauernregel über Ladekabel."
      ru: "Придумай старинную народную пословицу про зарядку для телефона."
      ro: "Inventează un proverb din bătrâni despre încărcătorul de telefon."
  - id: knee-statement
    text:
      en: "Your left knee has called a press conference. Deliver its opening line."
      de: "Dein linkes Knie hat zur Pressekonferenz geladen. Wie lautet sein erster Satz?"
      ru: "Твоё левое колено созвало пресс-конференцию. Озвучь его первую фразу."
      ro: "Genunchiul tău stâng a convocat o conferință de presă. Cu ce frază începe?"
  - id: three-sighs
    text:
      en: "Sigh three times: small, medium and family size."
      de: "Seufze dreimal: klein, mittel und Familienpackung."
      ru: "Вздохни три раза: мини, стандарт и семейная упаковка."
      ro: "Oftează de trei ori: porție mică, medie și de familie."
  - id: pigeon-diary
    text:
      en: "Recite today's entry from a pigeon's diary."
      de: "Trag den heutigen Eintrag aus dem Tagebuch einer Stadttaube vor."
      ru: "Зачитай сегодняшнюю запись из дневника голубя."
      ro: "Recită însemnarea de azi din jurnalul unui porumbel."
  - id: name-jingle
    text:
      en: "Sing your name as the jingle of a discount carpet warehouse."
      de: "Sing deinen Namen als Radiojingle eines Teppichlagers im Räumungsverkauf."
      ru: "Спой своё имя как рекламу склада ковров на местном радио."
      ro: "Cântă-ți numele ca pe o reclamă la un depozit de covoare în lichidare de stoc."
  - id: potato-threat
    text:
      en: "Threaten a potato. Be specific about the recipe."
      de: "Bedrohe eine Kartoffel. Werde beim Rezept ruhig konkret."
      ru: "Пригрози картошке. С подробностями рецепта."
      ro: "Amenință un cartof. Intră în detaliile rețetei."
  - id: worst-number
    text:
      en: "Name the most arrogant number under ten and say what it did."
      de: "Nenne die arroganteste Zahl unter zehn und sag, was sie sich geleistet hat."
      ru: "Назови самую наглую цифру и объясни, что она натворила."
      ro: "Numește cea mai îngâmfată cifră și spune ce-a făcut."
  - id: dinosaur-name
    text:
      en: "Scientists have dug you up. Name the species and say why it died out."
      de: "Die Forschung hat dich ausgegraben. Wie heißt die Art, und woran ist sie ausgestorben?"
      ru: "Тебя откопали палеонтологи. Как называется вид и почему он вымер?"
      ro: "Te-au dezgropat paleontologii. Cum se numește specia și de ce a dispărut?"
  - id: captain-speaking
    text:
      en: "Make a calm pilot's announcement that starts with “Funny story”."
      de: "Mach eine seelenruhige Durchsage aus dem Cockpit, die mit „Lustige Geschichte“ anfängt."
      ru: "Сделай спокойное объявление из кабины пилота. Начни со слов «Вы будете смеяться»."
      ro: "Fă un anunț calm din cabina pilotului. Începe cu „O să râdeți, dar”."
  - id: tiny-curse
    text:
      en: "Curse your enemies with a very slight inconvenience."
      de: "Verfluche deine Feinde mit einer ganz leichten Unannehmlichkeit."
      ru: "Наведи на своих врагов порчу. Очень лёгкую, бытовую."
      ro: "Blestemă-ți dușmanii cu un disconfort foarte mic."
  - id: moth-excuse
    text:
      en: "You are a moth. Explain why this lamp is different from all the others."
      de: "Du bist eine Motte. Erkläre, warum diese Lampe ganz anders ist als alle davor."
      ru: "Ты мотылёк. Объясни, почему с этой лампочкой всё будет по-другому."
      ro: "Ești o molie. Explică de ce becul ăsta nu e ca toate celelalte."
  - id: villain-iron
    text:
      en: "Do a villain's laugh, then realise halfway through that you left the iron on."
      de: "Lach wie ein Superschurke, bis dir mittendrin einfällt, dass das Bügeleisen noch an ist."
      ru: "Захохочи по-злодейски и на середине вспомни про невыключенный утюг."
      ro: "Râzi diabolic și amintește-ți la jumătate că ai lăsat fierul de călcat în priză."
  - id: blind-horse
    text:
      en: "Draw a horse in five seconds with your eyes shut. Show it and name your price."
      de: "Zeichne in fünf Sekunden mit geschlossenen Augen ein Pferd. Zeig es und nenne den Preis."
      ru: "Нарисуй лошадь за пять секунд с закрытыми глазами. Покажи и назови цену."
      ro: "Desenează un cal în cinci secunde, cu ochii închiși. Arată-l și spune cât ceri pe el."
  - id: passport-face
    text:
      en: "Show the face of someone having a passport photo taken as a wasp lands on them."
      de: "Zeig dein Passfotogesicht in dem Moment, in dem eine Wespe auf dir landet."
      ru: "Покажи лицо человека, на которого села оса, пока его снимают на паспорт."
      ro: "Arată ce față faci la poza de buletin când tocmai ți se așază o viespe pe nas."
  - id: mosquito-lullaby
    text:
      en: "Perform a lullaby as the mosquito that knows you're still awake."
      de: "Summ ein Schlaflied als die Mücke, die genau weiß, dass du noch wach bist."
      ru: "Исполни колыбельную голосом комара, который знает, что ты не спишь."
      ro: "Bâzâie un cântec de leagăn ca țânțarul care știe că încă nu dormi."
  - id: spoon-launch
    text:
      en: "Unveil the spoon as this year's biggest tech launch."
      de: "Präsentiere den Löffel als die größte Tech-Neuheit des Jahres."
      ru: "Презентуй ложку как главный гаджет года."
      ro: "Prezintă lingura ca pe cel mai tare gadget al anului."
  - id: backwards-medicine
    text:
      en: "Say your name backwards. It's a medicine now: what does it treat?"
      de: "Sag deinen Namen rückwärts. Das ist jetzt ein Medikament: Wogegen hilft es?"
      ru: "Произнеси своё имя задом наперёд. Теперь это лекарство. От чего оно?"
      ro: "Spune-ți numele de la coadă la cap. Acum e un medicament: ce tratează?"
  - id: medal-today
    text:
      en: "Award yourself a medal for the least impressive thing you did today."
      de: "Verleih dir einen Orden für deine unbedeutendste Leistung des Tages."
      ru: "Вручи себе медаль за самое ничтожное достижение сегодняшнего дня."
      ro: "Acordă-ți o medalie pentru cea mai neînsemnată realizare de azi."
  - id: not-a-robot
    text:
      en: "Prove in one sentence that you are not a robot. Arouse suspicion."
      de: "Beweise in einem Satz, dass du kein Roboter bist. Mach dich dabei verdächtig."
      ru: "Докажи одной фразой, что ты не робот. Так, чтобы все засомневались."
      ro: "Dovedește într-o frază că nu ești robot. În așa fel încât să dai de bănuit."
  - id: snail-commentary
    text:
      en: "Commentate on the last millimetre of a snail race like a World Cup final."
      de: "Kommentiere den letzten Millimeter eines Schneckenrennens wie ein WM-Finale."
      ru: "Прокомментируй последний миллиметр забега улиток как финал чемпионата мира."
      ro: "Comentează ultimul milimetru al unei curse de melci ca pe o finală de Mondial."
  - id: scented-candle
    text:
      en: "Name a scented candle that smells like your week."
      de: "Erfinde den Namen einer Duftkerze, die nach deiner Woche riecht."
      ru: "Придумай название ароматической свече с запахом твоей недели."
      ro: "Dă un nume unei lumânări parfumate care miroase ca săptămâna ta."
  - id: blame-the-beavers
    text:
      en: "Name one of your problems and explain why beavers are behind it."
      de: "Nenne eins deiner Probleme und erkläre, warum die Biber dahinterstecken."
      ru: "Назови одну свою проблему и объясни, почему за ней стоят бобры."
      ro: "Spune o problemă de-a ta și explică de ce în spatele ei sunt castorii."
  - id: disappointed-satnav
    text:
      en: "Be a satnav that isn't angry about the missed turn, just disappointed."
      de: "Sei ein Navi, das wegen der verpassten Ausfahrt nicht sauer ist. Nur enttäuscht."
      ru: "Озвучь навигатор, который из-за пропущенного поворота не злится. Он просто разочарован."
      ro: "Fă ca un GPS care nu s-a supărat că ai ratat ieșirea. E doar dezamăgit."
  - id: nearest-object-fired
    text:
      en: "Fire the nearest object. Be gentle: it has a family."
      de: "Kündige dem nächstbesten Gegenstand. Aber schonend, er hat Familie."
      ru: "Уволь ближайший предмет. Только мягко: у него семья."
      ro: "Concediază cel mai apropiat obiect. Cu blândețe: are familie."

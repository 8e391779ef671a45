# Model-written and model-labelled, to be spoken by a synthetic voice. The hearing was tuned on these.
idle:
  - ["Запусти блэкаут на тридцать минут.", "/blckout 1800s"]
  - ["Три раунда блэкаута, пожалуйста.", "/blckout 3 rounds"]
  - ["Давай сыграем в чёрные истории.", "/stories"]
  - ["Запусти городского убийцу.", "/killer"]
  - ["Открой настройки.", "/settings"]
  - ["Покажи правила.", "/rules"]
lobby:
  - ["Я тоже играю.", "/join"]
  - ["Играю без алкоголя.", "/join sober"]
  - ["Начинаем игру.", "/begin"]
dare:
  - ["Я сделал.", "done"]
  - ["Готово.", "done"]
  - ["Пью.", "refuse"]
  - ["Я отказываюсь.", "refuse"]
  - ["Не верю.", "doubt"]
  - ["Пауза для всех.", "pause_all"]
  - ["Какой счёт?", "/score"]
  - ["Добавь двадцать минут.", "/extend 1200s"]
  - ["Отмени ход.", "/undo"]
break_vote:
  - ["Я за перерыв.", "vote yes"]
  - ["Я против.", "vote no"]
break:
  - ["Играем дальше.", "play_on"]
printed_dare:
  - ["Красная карта, готово.", "done red"]
  - ["Отказываюсь, две рюмки.", "refuse 2"]
cases:
  - ["Берём третье дело.", "choose 3"]
  - ["Гала-вечер.", "choose 2"]
scene:
  - ["Да, нет, да.", "answer 1 yes; answer 2 no; answer 3 yes"]
  - ["Нет, нет, да.", "answer 1 no; answer 2 no; answer 3 yes"]
  - ["Второй вопрос, нет.", "answer 2 no"]
hints:
  - ["Берём подсказку гроб.", "hint 4"]
  - ["У нас есть версия.", "go_on"]
scoring:
  - ["Отметь номер пять.", "mark 5 yes"]
  - ["Подтверждаем.", "go_on"]
printed_scene:
  - ["Ошиблись на два.", "deviation 2"]
night:
  - ["Убиваю хирурга.", "victim surgeon"]
  - ["Моя жертва графиня.", "victim countess"]
  - ["Сегодня без убийства.", "victim nobody"]
witness:
  - ["Скажи да.", "say yes"]
  - ["Отвечаю нет.", "say no"]
crowd:
  - ["Отправь гангстера на цэ четыре.", "send gangster C4"]
  - ["Расставь за меня.", "for_me"]
diner:
  - ["Спроси хирурга, убийца высокий?", "ask surgeon tall"]
  - ["Спроси официантку, убийца женщина?", "diner waitress female"]
  - ["Аптекарь, убийца старый?", "diner pharmacist old"]
  - ["Идём на дэ три.", "move D3"]
  - ["Обвиняю сенатора, мотив шпион.", "accuse senator spy"]
police:
  - ["Спроси цветочницу, убийца худой?", "ask florist slim"]
  - ["Следим за каменщиком.", "watch bricklayer"]
  - ["Идём на бэ четыре.", "move B4"]
  - ["Проверь слежку.", "check"]
  - ["Заканчиваем ход.", "finish"]

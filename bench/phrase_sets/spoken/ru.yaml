# Model-written and model-labelled, to be spoken by a synthetic voice. The hearing was not tuned on these.
idle:
  - ["Блэкаут на двадцать минут.", "/blckout 1200s"]
  - ["Сыграем пять раундов в блэкаут.", "/blckout 5 rounds"]
  - ["Запусти чёрные истории.", "/stories"]
  - ["Хотим играть в городского убийцу.", "/killer"]
  - ["Покажи статистику.", "/stats"]
  - ["Мне нужна помощь.", "/help"]
lobby:
  - ["Запиши меня.", "/join"]
  - ["Я играю, но без алкоголя.", "/join sober"]
  - ["Давайте начинать.", "/begin"]
dare:
  - ["Задание выполнено.", "done"]
  - ["Сделала.", "done"]
  - ["Лучше выпью.", "refuse"]
  - ["Отказываюсь.", "refuse"]
  - ["Я не верю.", "doubt"]
  - ["Пауза для меня.", "pause_me"]
  - ["Покажи счёт.", "/score"]
  - ["Ещё десять минут.", "/extend 600s"]
  - ["Поставь игру на паузу.", "/pause"]
break_vote:
  - ["Да, перерыв.", "vote yes"]
  - ["Без перерыва.", "vote no"]
break:
  - ["Продолжаем.", "play_on"]
printed_dare:
  - ["Чёрная карта, сделал.", "done black"]
  - ["Пью три рюмки.", "refuse 3"]
cases:
  - ["Второе дело.", "choose 2"]
  - ["Берём Одно слово.", "choose 1"]
scene:
  - ["Нет, да, да.", "answer 1 no; answer 2 yes; answer 3 yes"]
  - ["Да, да, нет.", "answer 1 yes; answer 2 yes; answer 3 no"]
  - ["Третий вопрос, да.", "answer 3 yes"]
hints:
  - ["Покупаем учебник.", "hint 1"]
  - ["Без подсказок.", "go_on"]
scoring:
  - ["Угадали номер четыре.", "mark 4 yes"]
  - ["Подтверждаем очки.", "go_on"]
printed_scene:
  - ["Ошиблись на один.", "deviation 1"]
night:
  - ["Убиваю официантку.", "victim waitress"]
  - ["Моя жертва курсант.", "victim cadet"]
  - ["Никого не убиваю.", "victim nobody"]
witness:
  - ["Отвечаю да.", "say yes"]
  - ["Скажи нет.", "say no"]
crowd:
  - ["Отправь ростовщика на а два.", "send moneylender A2"]
  - ["Остальных не трогать.", "finish"]
diner:
  - ["Спроси хирурга, убийца молодой?", "ask surgeon young"]
  - ["Спроси аптекаря, убийца мужчина?", "diner pharmacist male"]
  - ["Официантка, убийца низкий?", "diner waitress short"]
  - ["Идём на цэ два.", "move C2"]
  - ["Обвиняю шерифа, мотив радикал.", "accuse sheriff radical"]
police:
  - ["Спроси поэтессу, убийца полный?", "ask poet heavy"]
  - ["Следим за цветочницей.", "watch florist"]
  - ["Идём на дэ четыре.", "move D4"]
  - ["Проверяем слежку.", "check"]
  - ["Закончить ход.", "finish"]

//! The words of Practice.

use crate::common::Date;
use crate::learn::practice::Deck;
use crate::text::{Language, phrases};

#[derive(Clone, Copy)]
pub(super) struct Text(pub Language);

phrases! { Text:
    practice { en: "Today’s practice", ja: "今日の練習", ko: "오늘의 연습" }
    cards_due(n) { en: "{n} {n|card|cards} due", ja: "今日のカードは{n}枚", ko: "오늘의 카드 {n}장" }
    with_drills(n) {
        en: "Positions where you went wrong, mixed with {n} fresh {n|drill|drills}.",
        ja: "あなたがつまずいた局面に、新しいドリル{n}問を混ぜて出題します。",
        ko: "실수했던 국면에 새 드릴 {n}개를 섞어서 냅니다.",
    }
    drills_ready(n) { en: "{n} {n|drill|drills} for today", ja: "今日のドリルは{n}問", ko: "오늘의 드릴 {n}개" }
    only_drills {
        en: "No cards are due, so these are on the ideas that you are learning.",
        ja: "今日のカードはないので、学んでいる考え方から出題します。",
        ko: "오늘 풀 카드가 없어서, 배우고 있는 내용에서 냅니다.",
    }
    takes(n) { en: "About {n} {n|minute|minutes}.", ja: "約{n}分です。", ko: "{n}분쯤 걸립니다." }
    done_of(n, total) { en: "{n} of {total} done", ja: "{total}問中{n}問が終了", ko: "{total}개 중 {n}개 완료" }
    resume { en: "Continue", ja: "続きから", ko: "이어 하기" }
    nothing_due { en: "Nothing is due today", ja: "今日のカードはありません", ko: "오늘 풀 카드가 없습니다" }
    nothing_yet { en: "Five minutes a day on your own mistakes", ja: "自分のミスを、1日5分で練習", ko: "하루 5분, 내 실수로 하는 연습" }
    how_it_works {
        en: "When you finish a game, its mistakes become cards here. Until you have some, take a lesson or try its drills.",
        ja: "ゲームを終えると、そのミスがここでカードになります。それまでは、レッスンやドリルをどうぞ。",
        ko: "게임을 끝내면 그 게임의 실수가 여기에서 카드가 됩니다. 그 전에는 레슨이나 드릴을 해 보세요.",
    }
    new_cards { en: "New cards", ja: "新しいカード", ko: "새 카드" }
    learning { en: "Learning", ja: "練習中", ko: "익히는 중" }
    learnt { en: "Learnt", ja: "習得済み", ko: "다 익힘" }
    reviewing(n) {
        en: "Looking for mistakes in {n} finished {n|game|games}…",
        ja: "終わったゲーム{n}件のミスを探しています…",
        ko: "끝난 게임 {n}개에서 실수를 찾는 중…",
    }
    not_reviewed(n) {
        en: "{n} finished {n|game|games} will be looked at later.",
        ja: "終わったゲーム{n}件は、あとで調べます。",
        ko: "끝난 게임 {n}개는 나중에 살펴봅니다.",
    }

    number_of(n, total) { en: "{n} of {total}", ja: "{n} / {total}", ko: "{n} / {total}" }
    next { en: "Next", ja: "次へ", ko: "다음" }
    finish { en: "Finish", ja: "終わる", ko: "마치기" }
    fresh_drill { en: "A fresh drill.", ja: "新しいドリルです。", ko: "새 드릴입니다." }
    your_game(date) { en: "From your game of {date}.", ja: "{date}のあなたのゲームから。", ko: "{date}에 한 게임에서 나왔습니다." }
    your_earlier_game { en: "From one of your games.", ja: "あなたの以前のゲームから。", ko: "예전에 한 게임에서 나왔습니다." }
    turned { en: "It is mirrored or turned.", ja: "向きを変えてあります。", ko: "뒤집거나 돌려 놓았습니다." }
    be_quick(seconds) {
        en: "You paused here: aim for {seconds} seconds.",
        ja: "ここで迷いました。目標は{seconds}秒です。",
        ko: "여기서 오래 멈췄습니다. 목표는 {seconds}초입니다.",
    }
    was_slow(seconds) {
        en: "That took more than {seconds} seconds.",
        ja: "{seconds}秒より長くかかりました。",
        ko: "{seconds}초보다 오래 걸렸습니다.",
    }
    comes_back(when) { en: "This card is due again {when}.", ja: "このカードは{when}また出る予定です。", ko: "이 카드는 {when} 다시 나올 예정입니다." }
    card_learnt { en: "You have learnt this card.", ja: "このカードは習得しました。", ko: "이 카드는 다 익혔습니다." }
    tomorrow { en: "tomorrow", ja: "明日", ko: "내일" }
    in_days(n) { en: "in {n} days", ja: "{n}日後に", ko: "{n}일 뒤에" }

    done_for_today { en: "Done for today", ja: "今日の練習は終わりです", ko: "오늘 연습 끝" }
    score(right, total) {
        en: "{right} of {total} right at the first try.",
        ja: "{total}問中{right}問に1回で正解しました。",
        ko: "{total}개 중 {right}개를 한 번에 맞혔습니다.",
    }
    cards_learnt(n) { en: "You have learnt {n} {n|card|cards}.", ja: "カードを{n}枚習得しました。", ko: "카드 {n}장을 다 익혔습니다." }
    streak(days) { en: "That makes {days} days in a row.", ja: "これで{days}日連続です。", ko: "이로써 {days}일 연속입니다." }
    next_cards(when) { en: "There is more to practise {when}.", ja: "次のカードは{when}出ます。", ko: "다음 카드는 {when} 나옵니다." }
    no_next_card {
        en: "New cards will come from your next games.",
        ja: "新しいカードは、これからのゲームから作られます。",
        ko: "새 카드는 앞으로 할 게임에서 만들어집니다.",
    }
    look_again { en: "Worth another look:", ja: "見直したいレッスン：", ko: "다시 볼 레슨:" }

    no_games {
        en: "No games to learn from yet.",
        ja: "調べられるゲームはまだありません。",
        ko: "살펴볼 게임이 아직 없습니다.",
    }
    last_game { en: "your last game", ja: "直前のゲーム", ko: "마지막 게임" }
    last_n_games(n) { en: "your last {n} games", ja: "最近の{n}ゲーム", ko: "최근 {n}게임" }
    no_mistakes(games) {
        en: "The coach found no mistake to practise in {games}.",
        ja: "{games}では、練習するほどのミスは見つかりませんでした。",
        ko: "{games}에서는 연습할 만한 실수를 찾지 못했습니다.",
    }
    some_mistakes(n, games) {
        en: "You made {n} {n|mistake|mistakes} in {games} that no lesson covers.",
        ja: "{games}で、どのレッスンにも当てはまらないミスが{n}回ありました。",
        ko: "{games}에서 어느 레슨에도 속하지 않는 실수를 {n}번 했습니다.",
    }
    lesson { en: "Lesson", ja: "レッスン", ko: "레슨" }
    lesson_on(title) { en: "Lesson: {title}", ja: "レッスン：{title}", ko: "레슨: {title}" }
    drills_on(title) { en: "Drills: {title}", ja: "ドリル：{title}", ko: "드릴: {title}" }
    play { en: "Play", ja: "遊ぶ", ko: "플레이" }

    mistakes_by_game { en: "Mistakes in each game", ja: "ゲームごとのミス", ko: "게임별 실수" }
    games_charted(n) { en: "{n} {n|game|games, the latest on the right}", ja: "{n}ゲーム（右が最新）", ko: "{n}게임(오른쪽이 최근)" }
    dated(games, dates) { en: "{games} · {dates}", ja: "{games}・{dates}", ko: "{games} · {dates}" }
    dates(first, last) { en: "{first} to {last}", ja: "{first}～{last}", ko: "{first} ~ {last}" }
    other_mistakes { en: "Other mistakes", ja: "その他のミス", ko: "그 밖의 실수" }
    pauses(title) { en: "{title}: long pauses", ja: "{title}：長い迷い", ko: "{title}: 오래 멈춤" }
    counts(list) { en: "Game by game, the latest last: {list}", ja: "古いゲームから順に：{list}", ko: "오래된 게임부터: {list}" }
    fewer(since, games, before) {
        en: "Fewer lately: {since} in the latest {games} games, and {before} in the {games} before.",
        ja: "減っています：最近の{games}ゲームで{since}回、その前の{games}ゲームでは{before}回。",
        ko: "줄었습니다: 최근 {games}게임에서 {since}번, 그 전 {games}게임에서는 {before}번.",
    }
    more(since, games, before) {
        en: "More lately: {since} in the latest {games} games, and {before} in the {games} before.",
        ja: "増えています：最近の{games}ゲームで{since}回、その前の{games}ゲームでは{before}回。",
        ko: "늘었습니다: 최근 {games}게임에서 {since}번, 그 전 {games}게임에서는 {before}번.",
    }
    too_few_games { en: "Too few games to tell a trend.", ja: "傾向を言うには、ゲームの数が足りません。", ko: "추세를 말하기에는 게임이 너무 적습니다." }
    no_trend {
        en: "No clear trend: these ups and downs could be chance.",
        ja: "はっきりした傾向はありません。この程度の増減は偶然でも起こります。",
        ko: "뚜렷한 추세는 없습니다. 이 정도의 변화는 우연일 수 있습니다.",
    }
}

impl Text {
    pub fn sentences(self, sentences: &[String]) -> String {
        sentences.join(if self.0 == Language::Japanese { "" } else { " " })
    }

    pub fn when(self, days: i32) -> String {
        if days <= 1 { self.tomorrow().to_owned() } else { self.in_days(days) }
    }

    pub fn next_due(self, deck: &Deck, today: Date) -> String {
        match deck.next_due(today) {
            Some(date) => self.next_cards(self.when(date.days_since(today))),
            None => self.no_next_card().to_owned(),
        }
    }

    pub fn last_games(self, games: usize) -> String {
        if games == 1 { self.last_game().to_owned() } else { self.last_n_games(games) }
    }
}

//! The words of games between people, at one table or by link.

use super::Text;
use crate::reversi::reducer::{Game, TimeControl};
use crate::reversi::rules::{Colour, Seat};
use crate::text::phrases;

phrases! { Text:
    company { en: "Kind of game", ja: "対局の種類", ko: "대국 종류" }
    against_computer { en: "Computer", ja: "コンピュータ", ko: "컴퓨터" }
    at_one_table { en: "At one table", ja: "この端末で対戦", ko: "한 기기에서" }
    play_a_friend { en: "Play a friend", ja: "友だちと対戦", ko: "친구와 대국" }
    about_friends {
        en: "You send each other a link after each move, in any chat. The coach waits until the end.",
        ja: "一手ごとに、チャットなどでリンクを送り合います。コーチは終局まで使えません。",
        ko: "한 수마다 채팅 등으로 링크를 주고받습니다. 코치는 대국이 끝난 뒤에 쓸 수 있습니다.",
    }
    your_name { en: "Your name", ja: "あなたの名前", ko: "내 이름" }
    friends_name { en: "Friend's name", ja: "友だちの名前", ko: "친구 이름" }
    name_of(colour) { en: "{colour}'s name", ja: "{colour}の名前", ko: "{colour} 이름" }
    optional { en: "Optional", ja: "省略可", ko: "선택 사항" }
    you_play { en: "You play", ja: "あなたの色", ko: "내 색" }

    send_move(friend) { en: "Send your move to {friend}", ja: "{friend}に手を送る", ko: "{friend}에게 수 보내기" }
    send_invitation(friend) { en: "Invite {friend} to move", ja: "{friend}を対局に誘う", ko: "{friend}에게 초대 보내기" }
    send_again { en: "Send the link again", ja: "リンクをもう一度送る", ko: "링크 다시 보내기" }
    your_friend { en: "your friend", ja: "友だち", ko: "친구" }
    your_turn { en: "Your turn.", ja: "あなたの番です。", ko: "내 차례입니다." }
    you_passed { en: "You had no move, so your friend moved again.", ja: "打てるマスがなかったため、相手が続けて打ちました。", ko: "둘 곳이 없어서 상대가 연달아 두었습니다." }
    not_sent { en: "Not sent yet.", ja: "まだ送っていません。", ko: "아직 보내지 않았습니다." }
    waiting_for(friend) { en: "Waiting for a link from {friend}.", ja: "{friend}からのリンクを待っています。", ko: "{friend}의 링크를 기다리는 중입니다." }
    old_link {
        en: "That link is an older one. This is the newest position.",
        ja: "古いリンクだったので、最新の局面を表示しています。",
        ko: "예전 링크여서 최신 국면을 보여 줍니다.",
    }
    moved_elsewhere {
        en: "That link has moves of yours that weren't made on this device.",
        ja: "このリンクには、この端末で打っていないあなたの手が含まれています。",
        ko: "이 링크에는 이 기기에서 두지 않은 내 수가 들어 있습니다.",
    }
    contradicts(n) {
        en: "That link contradicts this game: move {n} differs. Your game is unchanged.",
        ja: "このリンクは{n}手目がこの対局と食い違っています。対局は変更していません。",
        ko: "이 링크는 {n}수가 이 대국과 다릅니다. 대국은 바뀌지 않았습니다.",
    }
    other_board {
        en: "That link contradicts this game: it starts from another board. Your game is unchanged.",
        ja: "このリンクは最初の盤面がこの対局と食い違っています。対局は変更していません。",
        ko: "이 링크는 시작 판이 이 대국과 다릅니다. 대국은 바뀌지 않았습니다.",
    }
    open_apart { en: "Open it as another game", ja: "別の対局として開く", ko: "다른 대국으로 열기" }
    cut_off {
        en: "the link is cut off, so ask for it again",
        ja: "リンクが途中で切れています。もう一度送ってもらってください",
        ko: "링크가 잘려 있습니다. 다시 보내 달라고 하세요",
    }

    clock { en: "Clock", ja: "対局時計", ko: "대국 시계" }
    no_clock { en: "None", ja: "なし", ko: "없음" }
    minutes_each(n) { en: "{n} min", ja: "{n}分", ko: "{n}분" }
    with_increment(n, seconds) { en: "{n} min + {seconds} s a move", ja: "{n}分＋1手{seconds}秒", ko: "{n}분 + 수마다 {seconds}초" }
    need_clock {
        en: "it must be minutes and seconds for each move, such as 5,3",
        ja: "5,3のように、持ち時間（分）と一手ごとの秒数で指定してください",
        ko: "5,3처럼 제한 시간(분)과 수마다 더할 초를 적어야 합니다",
    }
    ran_out(colour) { en: "{colour} has run out of time", ja: "{colour}の時間切れ", ko: "{colour} 시간 초과" }
    facing { en: "On a tablet, turn a panel to face White", ja: "タブレットでは白の側にも表示する", ko: "태블릿에서는 백 쪽에도 표시" }
}

impl Text {
    /// Whom a link goes to, or comes from.
    pub fn friend_at(self, game: &Game, colour: Colour) -> String {
        let is_only = game.seats().iter().filter(|&&seat| seat == Seat::Friend).count() == 1;
        let unnamed = if is_only { self.your_friend() } else { self.colour(colour) };
        game.player_name(colour).unwrap_or(unnamed).to_owned()
    }

    pub fn colour_and_name(self, game: &Game, colour: Colour) -> String {
        let name = game.player_name(colour).map(|name| format!(" ({name})"));
        self.colour(colour).to_owned() + &name.unwrap_or_default()
    }

    /// What a game with friends is waiting for.
    pub fn wait_of(self, game: &Game) -> Option<String> {
        let colour = game.position().turn().filter(|_| game.has_friends())?;
        match game.seats()[colour.index()] {
            Seat::Human => Some(self.your_turn().to_owned()),
            Seat::Friend if game.needs_sending() => Some(self.not_sent().to_owned()),
            Seat::Friend => Some(self.waiting_for(self.friend_at(game, colour))),
            Seat::Computer(_) => None,
        }
    }

    /// How a game has ended, on the board or on the clock.
    pub fn ending_of(self, game: &Game) -> Option<String> {
        match game.out_of_time() {
            Some(loser) => Some(self.loss_on_time(loser, game.seats().len())),
            None => Some(self.outcome(&game.position().outcome()?, game.position())),
        }
    }

    pub fn loss_on_time(self, loser: Colour, colours: usize) -> String {
        match colours {
            2 => self.wins_on_time(self.colour(loser.next(2))),
            _ => self.ran_out(self.colour(loser)),
        }
    }

    pub fn time_control(self, control: Option<TimeControl>) -> String {
        match control {
            None => self.no_clock().to_owned(),
            Some(TimeControl { minutes, increment: 0 }) => self.minutes_each(minutes),
            Some(TimeControl { minutes, increment }) => self.with_increment(minutes, increment),
        }
    }
}

//! Minesweeper's words.

mod boards;
mod coach;
mod controls;
mod glossary;
mod speech;

pub(super) use self::glossary::Term;
use crate::common::{Cell, DailyResult, Millis};
use crate::mines::link::Problem;
use crate::mines::reducer::{Category, Game, Source};
use crate::mines::rules::{Field, FieldError, MAX_SIDE, Status};
use crate::text::{Language, phrases};
use crate::widgets::{Words, minutes};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Text(pub Language);

phrases! { Text:
    name { en: "Minesweeper", ja: "マインスイーパー", ko: "지뢰찾기" }
    blurb {
        en: "Read the numbers, and clear the field.",
        ja: "数字を読んで、地雷をよけよう。",
        ko: "숫자를 읽고 지뢰를 피하세요.",
    }
    how_open {
        en: "Open every cell that has no mine. A number counts the mines in the eight cells around it. The first click is safe.",
        ja: "地雷のないマスをすべて開けば勝ちです。数字は周囲8マスにある地雷の数です。最初の1手は安全です。",
        ko: "지뢰가 없는 칸을 모두 여세요. 숫자는 주변 여덟 칸에 있는 지뢰의 수입니다. 첫 클릭은 안전합니다.",
    }
    how_flag {
        en: "Flag a mine with a right click, a long press or F. Flag mode swaps a tap and a long press.",
        ja: "右クリック、長押し、またはFキーで旗を立てます。旗モードではタップと長押しが入れ替わります。",
        ko: "오른쪽 클릭, 길게 누르기 또는 F 키로 깃발을 꽂습니다. 깃발 모드에서는 탭과 길게 누르기가 바뀝니다.",
    }
    how_chord {
        en: "Once a number has that many flags around it, click it to open its other neighbours.",
        ja: "数字と同じ数の旗を周囲に立てたら、その数字をクリックして残りをまとめて開けます。",
        ko: "숫자만큼 주변에 깃발을 꽂았다면 그 숫자를 눌러 나머지 칸을 한꺼번에 엽니다.",
    }
    how_coach {
        en: "Stuck? Ask for a hint (H) or the odds (O). The arrows move, Enter opens, + and − zoom, and N starts a new game.",
        ja: "困ったらヒント（H）や確率（O）をどうぞ。矢印キーで移動、Enterで開く、＋と−で拡大縮小、Nで新しいゲームです。",
        ko: "막히면 힌트(H)나 확률(O)을 보세요. 화살표로 이동, Enter로 열기, +와 −로 확대·축소, N으로 새 게임을 합니다.",
    }

    board(width, height) {
        en: "Minefield of {width} columns and {height} rows",
        ja: "{width}列{height}行の地雷原",
        ko: "{width}열 {height}행 지뢰밭",
    }
    place(row, column) { en: "row {row}, column {column}", ja: "{row}行{column}列", ko: "{row}행 {column}열" }
    covered { en: "covered", ja: "未開", ko: "닫힘" }
    flag { en: "flag", ja: "旗", ko: "깃발" }
    question { en: "question mark", ja: "はてな", ko: "물음표" }
    empty { en: "empty", ja: "空白", ko: "빈칸" }
    unopened { en: "not opened", ja: "未開のまま", ko: "열지 않음" }
    mine { en: "mine", ja: "地雷", ko: "지뢰" }
    exploded { en: "exploded mine", ja: "踏んだ地雷", ko: "터진 지뢰" }
    wrong_flag { en: "wrong flag", ja: "誤った旗", ko: "잘못된 깃발" }
    safe { en: "safe", ja: "安全", ko: "안전" }
    highlighted { en: "highlighted", ja: "強調", ko: "강조됨" }
    start_here { en: "start here", ja: "ここから開始", ko: "여기서 시작" }
    opened(n) { en: "{n} {n|cell|cells} opened.", ja: "{n}マス開きました。", ko: "{n}칸을 열었습니다." }
    unchanged { en: "Nothing changed.", ja: "変化はありません。", ko: "바뀐 것이 없습니다." }
    left(n) { en: "{n} {n|mine|mines} left.", ja: "残りの地雷は{n}個。", ko: "남은 지뢰 {n}개." }

    mines { en: "Mines", ja: "地雷", ko: "지뢰" }
    flag_mode { en: "Flag mode", ja: "旗モード", ko: "깃발 모드" }
    odds { en: "Odds", ja: "確率", ko: "확률" }
    zoom_in { en: "Zoom in", ja: "拡大", ko: "확대" }
    zoom_out { en: "Zoom out", ja: "縮小", ko: "축소" }
    retry { en: "Retry", ja: "再挑戦", ko: "재도전" }
    replay { en: "Replay", ja: "リプレイ", ko: "리플레이" }
    first_is_safe {
        en: "Open any cell. The first is always safe.",
        ja: "好きなマスを開きましょう。最初は必ず安全です。",
        ko: "아무 칸이나 여세요. 첫 칸은 항상 안전합니다.",
    }
    start_on_mark(place) {
        en: "Start on the marked cell: {place}.",
        ja: "印のあるマス（{place}）から始めましょう。",
        ko: "표시된 칸({place})에서 시작하세요.",
    }
    first_can_lose {
        en: "This board is fixed, so even the first cell can hold a mine.",
        ja: "配置が決まった盤面なので、最初のマスにも地雷がありえます。",
        ko: "배치가 정해진 판이라 첫 칸에도 지뢰가 있을 수 있습니다.",
    }
    won { en: "Cleared!", ja: "クリア！", ko: "성공!" }
    lost { en: "You hit a mine", ja: "地雷を踏みました", ko: "지뢰를 밟았습니다" }
    new_best { en: "A new best time!", ja: "ベストタイム更新！", ko: "최고 기록 경신!" }
    no_record { en: "sets no record", ja: "記録対象外", ko: "기록 제외" }
    seconds(n) { en: "{n} s", ja: "{n}秒", ko: "{n}초" }
    efficiency { en: "Efficiency", ja: "効率", ko: "효율" }
    daily(date) { en: "Daily board, {date}", ja: "{date}のデイリー", ko: "{date} 오늘의 판" }
    cleared_in(time) { en: "Cleared in {time}", ja: "{time}でクリア", ko: "{time} 만에 성공" }
    part_cleared(n, time) { en: "{n}% cleared, {time}", ja: "{n}%クリア、{time}", ko: "{n}% 진행, {time}" }
    hit_a_mine { en: "Hit a mine", ja: "地雷を踏んだ", ko: "지뢰를 밟음" }
    part_open(part) { en: "{part} cleared", ja: "{part}クリア", ko: "{part} 진행" }
    with_help { en: "with help", ja: "補助あり", ko: "도움 받음" }
    daily_helped { en: "Cleared with help", ja: "ヒントありでクリア", ko: "도움을 받아 성공" }

    classic { en: "Standard", ja: "標準", ko: "기본" }
    beginner { en: "Beginner", ja: "初級", ko: "초급" }
    intermediate { en: "Intermediate", ja: "中級", ko: "중급" }
    expert { en: "Expert", ja: "上級", ko: "고급" }
    custom(width, height, n) {
        en: "{width}×{height}, {n} {n|mine|mines}",
        ja: "{width}×{height}、地雷{n}個",
        ko: "{width}×{height}, 지뢰 {n}개",
    }
    level { en: "Level", ja: "難易度", ko: "난이도" }
    width { en: "Width", ja: "幅", ko: "가로" }
    height { en: "Height", ja: "高さ", ko: "세로" }
    no_guess { en: "No guessing", ja: "運任せなし", ko: "찍기 없음" }
    no_guess_means {
        en: "From your first click, logic alone can finish the board.",
        ja: "最初の1手から、論理だけで最後まで解ける盤面になります。",
        ko: "첫 클릭부터 논리만으로 끝까지 풀 수 있는 판이 나옵니다.",
    }
    making_board { en: "Making a board that needs no guess…", ja: "運任せのない盤面を作成中…", ko: "찍기 없는 판을 만드는 중…" }
    infeasible {
        en: "These mines are too dense for a board without guesses from that cell.",
        ja: "地雷が多すぎて、そのマスから運任せなしで解ける盤面を作れません。",
        ko: "지뢰가 너무 많아 그 칸에서 찍기 없이 풀리는 판을 만들 수 없습니다.",
    }
    use_mines(n) { en: "Use {n} {n|mine|mines}", ja: "地雷を{n}個にする", ko: "지뢰 {n}개로 하기" }
    allow_guesses { en: "Allow guesses", ja: "運任せありで遊ぶ", ko: "찍기 허용" }

    games { en: "Games", ja: "プレイ数", ko: "게임 수" }
    win_rate { en: "Win rate", ja: "勝率", ko: "승률" }
    streak { en: "Streak", ja: "連勝", ko: "연승" }
    best_streak { en: "Best streak", ja: "最多連勝", ko: "최다 연승" }
    best_speed { en: "Best 3BV/s", ja: "最高3BV/s", ko: "최고 3BV/s" }
    date { en: "Date", ja: "日付", ko: "날짜" }
    outcome { en: "Result", ja: "結果", ko: "결과" }
    a_win { en: "Won", ja: "勝ち", ko: "승" }
    a_helped_win { en: "Won with help", ja: "勝ち（補助あり）", ko: "승(도움)" }
    a_loss { en: "Lost", ja: "負け", ko: "패" }
    win_times(n) {
        en: "Time of the latest {n} {n|win|wins}, oldest first",
        ja: "直近{n}勝のタイム（古い順）",
        ko: "최근 {n}승의 시간(오래된 순)",
    }
    no_games {
        en: "Finish a game on this board size, and it will show here.",
        ja: "このサイズでゲームを終えると、ここに表示されます。",
        ko: "이 크기에서 게임을 끝내면 여기에 표시됩니다.",
    }

    need_size(most) {
        en: "the width and height must be from 1 to {most}, as in 30x16, with two cells or more",
        ja: "幅と高さは30x16のように1から{most}までで、2マス以上にしてください",
        ko: "가로와 세로는 30x16처럼 1부터 {most}까지이고 두 칸 이상이어야 합니다",
    }
    need_mines(most) {
        en: "this board must have from 1 to {most} mines",
        ja: "この盤面の地雷は1個から{most}個までにしてください",
        ko: "이 판의 지뢰는 1개부터 {most}개까지여야 합니다",
    }
    need_hex(n) {
        en: "this size needs {n} hexadecimal {n|digit|digits}, so the link may be cut short",
        ja: "このサイズには16進数が{n}桁必要です。リンクが途中で切れていませんか",
        ko: "이 크기에는 16진수 {n}자리가 필요합니다. 링크가 잘렸을 수 있습니다",
    }
    need_start {
        en: "it must be the row and column, from 0, of a safe cell in the link's layout",
        ja: "リンクのlayoutにある安全なマスの行と列（0から）にしてください",
        ko: "링크의 layout에 있는 안전한 칸의 행과 열(0부터)이어야 합니다",
    }
    cannot_start(cause) { en: "Can't start: {cause}.", ja: "開始できません：{cause}。", ko: "시작할 수 없습니다: {cause}." }
}

impl Text {
    pub fn words(self) -> Words {
        Words(self.0)
    }

    pub fn how_to_play(self) -> Vec<&'static str> {
        vec![self.how_open(), self.how_flag(), self.how_chord(), self.how_coach()]
    }

    /// The score is the time, or 0 after help.
    pub fn daily_summary(self, result: &DailyResult) -> String {
        match (result.won, result.score) {
            (false, _) => self.hit_a_mine().to_owned(),
            (true, 0) => self.daily_helped().to_owned(),
            (true, time) => self.cleared_in(self.duration(time.into())),
        }
    }

    /// Rows and columns count from 1 for a player.
    pub fn cell(self, cell: Cell) -> String {
        self.place(u32::from(cell.row) + 1, u32::from(cell.column) + 1)
    }

    pub fn duration(self, time: Millis) -> String {
        self.seconds(hundredths(time / 10))
    }

    pub fn presets(self) -> [(Field, &'static str); 4] {
        [
            (Field::BEGINNER, self.beginner()),
            (Field::DEFAULT, self.classic()),
            (Field::INTERMEDIATE, self.intermediate()),
            (Field::EXPERT, self.expert()),
        ]
    }

    pub fn field(self, field: Field) -> String {
        match self.presets().into_iter().find(|(preset, _)| *preset == field) {
            Some((_, name)) => name.to_owned(),
            None => self.custom(field.size().width, field.size().height, field.mines()),
        }
    }

    pub fn category(self, Category { field, no_guess }: Category) -> String {
        let field = self.field(field);
        if no_guess { format!("{field} · {}", self.no_guess()) } else { field }
    }

    /// What kind of game this is.
    pub fn title(self, game: &Game) -> String {
        match game.source() {
            Source::Daily(date) => self.daily(date),
            Source::Random | Source::Known => self.category(game.category()),
        }
    }

    /// Its title, and whether it can set a record.
    pub fn caption(self, game: &Game) -> String {
        let title = self.title(game);
        if game.can_set_record() { title } else { format!("{title} · {}", self.no_record()) }
    }

    /// How far a game has come, for a list.
    pub fn progress(self, game: &Game) -> String {
        let time = game.time().elapsed(0);
        match game.status() {
            Status::Playing => self.part_cleared(game.percent_open(), minutes(time)),
            Status::Won => self.cleared_in(self.duration(time)),
            Status::Lost => self.hit_a_mine().to_owned(),
        }
    }

    /// How a finished game ended.
    pub fn ending(self, game: &Game) -> &'static str {
        if game.status() == Status::Won { self.won() } else { self.lost() }
    }

    pub fn field_error(self, error: FieldError) -> String {
        match error {
            FieldError::Size => self.need_size(MAX_SIDE),
            FieldError::Mines { most } => self.need_mines(most),
        }
    }

    pub fn problem(self, problem: Problem) -> String {
        match problem {
            Problem::Field(error) => self.field_error(error),
            Problem::Grid(error) => self.words().grid_error(error),
            Problem::Hex { digits } => self.need_hex(digits),
            Problem::Start => self.need_start().to_owned(),
            Problem::Switch => self.words().need_number(0, 1),
            Problem::Date => self.words().need_date().to_owned(),
        }
    }
}

/// A figure that may not exist yet.
pub(super) fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".to_owned())
}

pub(super) fn percent(value: impl std::fmt::Display) -> String {
    format!("{value}%")
}

/// A count of neighbouring mines, with no allocation.
pub(super) fn digit(count: u8) -> &'static str {
    &"012345678"[count.into()..=count.into()]
}

pub(super) fn hundredths(value: u64) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

//! The names of the themes, and what is said when their files are missing.

use super::Text;
use crate::pairs::deck::Theme;
use crate::text::phrases;

// The themes are in the order of `Theme::ALL`.
phrases! { Text:
    themes {
        en: "Things,Animals,Food,Numbers,Sums,Hiragana",
        ja: "いろいろ,どうぶつ,たべもの,すうじ,たし算,ひらがな",
        ko: "여러 가지,동물,음식,숫자,덧셈,히라가나",
    }
    drawings_missing {
        en: "The drawings couldn't be fetched, so the cards show their names. Check the connection.",
        ja: "絵を読み込めなかったため、カードには名前を表示します。接続を確認してください。",
        ko: "그림을 불러오지 못해 카드에 이름을 표시합니다. 연결을 확인하세요.",
    }
    pictures_missing {
        en: "This game's pictures couldn't be read from the device, so the cards show numbers or names.",
        ja: "このゲームの写真を端末から読み込めなかったため、カードには数字か名前を表示します。",
        ko: "이 게임의 사진을 기기에서 읽지 못해 카드에 숫자나 이름을 표시합니다.",
    }
}

impl Text {
    pub fn theme(self, theme: Theme) -> &'static str {
        self.themes().split(',').nth(theme as usize).unwrap_or_default()
    }

    pub fn drawing(self, theme: Theme, number: u8) -> &'static str {
        theme.name_of(number, self.0)
    }
}

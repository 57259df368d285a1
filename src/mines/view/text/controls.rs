//! The words for the options, and for the menu on a phone.

use super::Text;
use crate::text::phrases;

phrases! { Text:
    menu { en: "Menu", ja: "メニュー", ko: "메뉴" }
    options { en: "Options", ja: "操作設定", ko: "조작 설정" }
    question_marks { en: "Question marks", ja: "「?」マークを使う", ko: "물음표 사용" }
    question_marks_mean {
        en: "A flag turns into “?” before it clears.",
        ja: "旗は消える前に「?」に変わります。",
        ko: "깃발이 지워지기 전에 물음표로 바뀝니다.",
    }
    long_press { en: "Long press", ja: "長押しの時間", ko: "길게 누르는 시간" }
    milliseconds(n) { en: "{n} ms", ja: "{n}ミリ秒", ko: "{n}밀리초" }
    long_press_means {
        en: "It acts when you lift your finger. Slide away to cancel it.",
        ja: "指を離したときに確定します。指をずらすと取り消せます。",
        ko: "손가락을 뗄 때 적용됩니다. 손가락을 밀면 취소됩니다.",
    }
    click_chords { en: "A plain click chords", ja: "数字のクリックでまとめて開く", ko: "숫자 클릭으로 한꺼번에 열기" }
    click_chords_means {
        en: "A chord opens the cells around a number. A long press, both buttons, the middle button and Enter chord when this is off.",
        ja: "オフのときは、長押し、両ボタン、中ボタン、Enterで数字の周囲をまとめて開けます。",
        ko: "끄면 길게 누르기, 양쪽 버튼, 가운데 버튼, Enter로 숫자 주변을 한꺼번에 엽니다.",
    }
    vibrates { en: "Vibrate on a flag", ja: "旗で振動する", ko: "깃발을 꽂을 때 진동" }
    vibrates_means {
        en: "An iPhone's browser can't vibrate.",
        ja: "iPhoneのブラウザーでは振動しません。",
        ko: "iPhone의 브라우저에서는 진동하지 않습니다.",
    }
}

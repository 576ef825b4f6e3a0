use yew::prelude::*;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
}

#[component]
pub fn QrCode(Props { text }: &Props) -> Html {
    let Ok(code) = qrcodegen::QrCode::encode_binary(text.as_bytes(), qrcodegen::QrCodeEcc::Medium)
    else {
        return Html::default();
    };
    let across = code.size();
    let modules = (0..across).flat_map(|y| (0..across).map(move |x| (x, y)));
    let square = |(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
    let path: String = modules.filter(|&(x, y)| code.get_module(x, y)).map(square).collect();
    let side = across + 2 * QUIET_ZONE;
    html! {
        <svg
            class="qr-code"
            viewBox={format!("0 0 {side} {side}")}
            role="img"
            aria-label={say!(qr_code)}
        >
            <path d={path} />
        </svg>
    }
}

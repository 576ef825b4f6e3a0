use yew::prelude::*;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
}

#[component]
pub fn QrCode(Props { text }: &Props) -> Html {
    let Some(modules) = room_tools::qr_modules(text) else {
        return Html::default();
    };
    let across = modules.len().isqrt();
    let square =
        |index| format!("M{} {}h1v1h-1z", index % across + QUIET_ZONE, index / across + QUIET_ZONE);
    let path: String =
        (0..modules.len()).filter(|&index| modules[index] == 1).map(square).collect();
    let side = across + 2 * QUIET_ZONE;
    html! {
        <svg class="qr-code" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={say!(qr_code)}>
            <path d={path} />
        </svg>
    }
}

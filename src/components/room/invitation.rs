use room::Code;
use yew::prelude::*;

use super::qr_code::QrCode;
use crate::components::controls::Share;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub code: Code,
    pub link: Option<String>,
}

/// Every way into a room: the QR code, the short code and the link.
#[component]
pub fn Invitation(Props { code, link }: &Props) -> Html {
    html! {
        <div class="invitation">
            if let Some(link) = link {
                <QrCode text={link.clone()} />
            }
            <div class="invitation-words">
                <p>
                    { if link.is_some() { say!(invitation) } else { say!(invitation_code_only) } }
                </p>
                <strong class="room-code" data-testid="room-code" dir="ltr">
                    { code.to_string() }
                </strong>
                if let Some(link) = link {
                    <a data-testid="room-link" href={link.clone()} dir="ltr">{ link }</a>
                    <Share
                        class="button small"
                        label={say!(share_link)}
                        text={link.clone()}
                        is_link=true
                    />
                }
            </div>
        </div>
    }
}

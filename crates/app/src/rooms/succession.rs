//! A device changes sides: a guest carries its room on, or a host stands down.

use std::mem;

use room::Output;

use crate::{
    Context, Effect, Notice, Report,
    source::{Link, Source},
};

/// Does nothing unless this device is a guest who may.
pub(super) fn carry_on(source: &mut Source, context: &mut Context) {
    source.link = match mem::take(&mut source.link) {
        Link::Guest { room, kept } => match room.carry_on(&mut context.outside, context.now) {
            Ok(host) => {
                source.waiting.extend(kept);
                note_change(Notice::NowHosting, context);
                Link::Host(Box::new(host))
            }
            Err(room) => Link::Guest { room, kept },
        },
        other => other,
    };
}

/// Changes sides if the room has called for it.
pub(super) fn follow(source: &mut Source, context: &mut Context) {
    match mem::take(&mut source.link) {
        Link::Host(host) if host.is_succeeded() => {
            let is_going = host.listing().next_host.is_some();
            let room = Box::new(host.stand_down(context.seed(), context.now));
            if is_going {
                let sockets = room
                    .hang_up()
                    .into_iter()
                    .filter_map(|it| if let Output::HangUp(id) = it { Some(id) } else { None });
                context.effects.extend(sockets.map(Effect::HangUp).chain([Effect::ForgetLink]));
            } else {
                source.link = Link::Guest { room, kept: source.waiting.pop() };
            }
            note_change(if is_going { Notice::HandedOver } else { Notice::Succeeded }, context);
        }
        link => source.link = link,
    }
    if matches!(&source.link, Link::Guest { room, .. } if room.is_asked_to_host()) {
        carry_on(source, context);
    }
}

fn note_change(notice: Notice, context: &mut Context) {
    (context.must_save, context.must_store_room, context.is_restored) = (true, true, true);
    context.reports.push(Report::Notice(notice));
}

//! Guests with no screen, which fill a room's seats in the `room` benchmark. They play games of
//! turns until the room closes.
//!
//! Usage: `guests ADDRESS CODE NAME...`, where the address is a relay's plain MQTT listener.

use std::{
    env,
    error::Error,
    io::{ErrorKind, Read, Write},
    net::TcpStream,
    thread,
    time::{Duration, SystemTime},
};

use game_logic::{Action, Entrant, Name, Phase, UnicodeTables};
use referee::Request;
use room::{Admission, Code, Guest, Input, Output, Pass, Relay, SocketId, Wish};

const TICK: Duration = Duration::from_millis(250);
/// Long enough for every page to have drawn the turn before.
const THINKING_MILLISECONDS: u64 = 700;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [address, code, names @ ..] = arguments.as_slice() else {
        return Err("usage: guests ADDRESS CODE NAME...".into());
    };
    let code = Code::find(code, &UnicodeTables).map_err(|cause| format!("{cause:?}"))?;
    let mut threads = Vec::new();
    for (number, name) in (0..=u8::MAX).zip(names) {
        let player = Entrant::new(Name::new(name, &UnicodeTables)?);
        let relay = Relay { url: address.clone(), login: None };
        threads.push(thread::spawn(move || {
            // A benchmark has no secrets, so the keys need only differ.
            let mut guest = Guest::join(code, Some(player), &[number; 32], [number; 32], now());
            guest.handle(Input::Relays(vec![relay]), now());
            play(guest);
        }));
    }
    threads.into_iter().try_for_each(|it| it.join().map_err(|_| "a guest panicked".into()))
}

fn play(mut guest: Guest) {
    let mut socket = None;
    let mut idle_at = now();
    while !matches!(guest.admission(), Admission::Refused(_)) {
        match next_move(&guest) {
            None => idle_at = now(),
            Some(request) if now() >= idle_at + THINKING_MILLISECONDS => {
                guest.wish(Wish::Request(request), now());
            }
            Some(_) => {}
        }
        let input = exchange(guest.take_outputs(), &mut socket);
        guest.handle(input, now());
        guest.take_news();
    }
}

/// An attack on the last seat, so that the pages, which sit first, stay in the game.
fn next_move(guest: &Guest) -> Option<Request> {
    let Pass::Player(me) = guest.pass() else { return None };
    let (seat, view) = (guest.listing()?.evening.seat_played_by(me)?, guest.view()?.turns()?);
    let target = view.opponents().max_by_key(|it| it.index())?;
    (view.phase() == Phase::Turn(seat) && guest.wishes().next().is_none())
        .then(|| Request::Act(view.moment(), Action::Attack(target)))
}

/// Carries out the outputs, and waits up to a tick for what comes next.
fn exchange(outputs: Vec<Output>, socket: &mut Option<(SocketId, TcpStream)>) -> Input {
    let mut dialled = None;
    for output in outputs {
        match (output, socket.as_mut()) {
            (Output::Dial(id, address), _) => {
                *socket = dial(&address).ok().map(|stream| (id, stream));
                dialled =
                    Some(if socket.is_some() { Input::Opened(id) } else { Input::Closed(id) });
            }
            // The next read reports a socket that has failed.
            (Output::Send(_, bytes), Some((_, stream))) => _ = stream.write_all(&bytes),
            (Output::HangUp(_), _) => *socket = None,
            (Output::Store | Output::Send(..), _) => {}
        }
    }
    dialled.unwrap_or_else(|| listen(socket))
}

fn dial(address: &str) -> std::io::Result<TcpStream> {
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(TICK))?;
    Ok(stream)
}

fn listen(socket: &mut Option<(SocketId, TcpStream)>) -> Input {
    let Some((id, stream)) = socket else {
        thread::sleep(TICK);
        return Input::Tick;
    };
    let mut bytes = [0; 4096];
    match stream.read(&mut bytes).map_err(|cause| cause.kind()) {
        Err(ErrorKind::WouldBlock | ErrorKind::TimedOut) => Input::Tick,
        Ok(0) | Err(_) => Input::Closed(*id),
        Ok(length) => Input::Received(*id, bytes[..length].to_vec()),
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_millis() as u64)
}

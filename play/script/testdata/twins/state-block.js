function main() {
    const solidWhenOn = Self.Title.includes("Orange");
    let state = false;
    Message.Subscribe("broadcast:state-change", (on) => { state = on; });
    Events.OnCollide((e) => !(e.InHitbox && e.Actor.IsMobile() && state === solidWhenOn));
}

function main() {
    Self.SetMobile(true);
    Self.SetGravity(true);
    if (Self.IsPlayer() || Self.GetOption("No A.I.")) return;
    let restsUntil = time.Add(time.Now(), 500), jumping = false;
    setInterval(() => {
        if (!Self.Grounded()) return;
        const toPlayer = Self.Position().Compare(Actors.FindPlayer().Position());
        if (jumping) {
            jumping = false;
            restsUntil = time.Add(time.Now(), 500);
        } else if (time.Now().After(restsUntil) && Math.abs(toPlayer.X - Self.Size().W / 2) < 300 && toPlayer.Y < -13) {
            jumping = true;
            Self.SetVelocity(Vector(0, -12));
        }
    }, 100);
    Events.OnCollide((e) => {
        if (e.Settled && e.InHitbox && e.Actor.IsPlayer() && e.Actor.Doodad().Title !== "Snake") FailLevel("Bitten.");
    });
}

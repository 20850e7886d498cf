const wave = [16, 32, 32, 32, 32, 16, 0, 0, 0, 0];
const blue = Self.GetTag("color") === "blue";
let way = -1, thoughts = 0, last = Point(0, 0), diving = false;

function seesPlayer() {
    const sprite = Self.GetBoundingRect();
    const at = Point(way < 0 ? sprite.X : sprite.X + sprite.W, sprite.Y + sprite.H);
    for (let i = 0; i < (blue ? 24 : 12); i++) {
        at.Add(Point(12 * way, 12));
        if (Actors.At(at).some((actor) => actor.IsPlayer() && actor.HasGravity())) return true;
    }
    return false;
}

function beThePlayer() {
    let lastY = Self.Position().Y, dropping = false;
    setInterval(() => {
        dropping = Self.Position().Y > lastY;
        lastY = Self.Position().Y;
    }, 100);
    Events.OnKeypress((keys) => {
        diving = dropping && keys.Down && (keys.Left || keys.Right);
        Self.SetInvulnerable(diving);
    });
    Events.OnCollide((e) => {
        if (diving && e.Settled && e.Actor.IsMobile() && !e.Actor.Invulnerable()) e.Actor.Destroy();
    });
}

function main() {
    const firstY = Self.Position().Y;
    Self.SetMobile(true);
    if (Self.IsPlayer()) return beThePlayer();
    if (Self.GetOption("No A.I.")) return;
    setInterval(() => {
        const at = Self.Position();
        if (thoughts % 2 === 0) {
            const come = last.Compare(at);
            if (Math.abs(come.X) < 5) way = -way;
            diving = diving && Math.abs(come.Y) >= 5;
            last = at;
        }
        const swing = blue ? wave[thoughts % 10] * (thoughts % 20 < 10 ? 1 : -1) : 0;
        thoughts++;
        Self.SetVelocity(Vector(4 * way, diving ? 4 : Math.sign(firstY + swing - at.Y)));
        if (!diving && Level.Difficulty > -1) diving = seesPlayer();
    }, 100);
    Events.OnCollide((e) => {
        if (diving && e.Settled && e.Actor.IsPlayer()) FailLevel("Pecked.");
        return !(e.InHitbox && e.Actor.IsMobile() && e.Actor.HasGravity());
    });
}

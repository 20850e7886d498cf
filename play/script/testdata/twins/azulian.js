const [speed, jump, sight] = {
    blue: [2, 10, Point(250, 100)],
    red: [4, 11, Point(250, 200)],
    white: [5, 12, Point(1000, 400)],
}[Self.GetTag("color")];
let way = 1, steps = 0, lastX = 0, nextStroke = 0;

function isPrey(player) {
    const isFriend = player.Doodad().Title === "Thief" || player.Doodad().Title.includes("Azulian");
    return Level.Difficulty > -1 && !player.Invulnerable() && (Level.Difficulty == 1 || !isFriend);
}

function think() {
    const player = Actors.FindPlayer(), at = Self.Position(), toPlayer = at.Compare(player.Position());
    const share = Self.IsWet() ? 0.4 : 1, velocity = Self.GetVelocity();
    let canJump = Self.Grounded();
    if (Self.IsWet() && GetTick() > nextStroke) {
        nextStroke = GetTick() + 10;
        canJump = true;
    }
    const sees = Level.Difficulty == 1 || (Math.abs(toPlayer.X) < sight.X && Math.abs(toPlayer.Y) < sight.Y);
    if (sees && isPrey(player)) {
        way = toPlayer.X < 0 ? -1 : 1;
        if (canJump && toPlayer.Y + player.Size().H < Self.Size().H) velocity.Y = -jump * share;
    } else if (steps++ % 5 === 0) {
        if (Math.abs(at.X - lastX) < 5) way = -way;
        lastX = at.X;
    }
    velocity.X = way * speed * share;
    Self.SetVelocity(velocity);
}

function main() {
    Self.SetMobile(true);
    Self.SetGravity(true);
    Self.SetInventory(true);
    if (Self.IsPlayer() || Self.GetOption("No A.I.")) return;
    setInterval(think, 10);
    Events.OnCollide((e) => {
        if (e.Settled && e.Actor.IsPlayer() && isPrey(e.Actor)) FailLevel("Caught.");
    });
}

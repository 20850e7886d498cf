function main() {
    Self.SetMobile(true);
    Self.SetGravity(true);
    Self.SetInventory(true);
    Events.OnCollide(({ Actor: victim, Settled }) => {
        if (!Settled || !victim.HasInventory()) return;
        if (victim.Drawing.Doodad.Filename === Self.Filename && !Self.IsPlayer()) return;
        for (const [name, count] of Object.entries(victim.Inventory())) {
            if (count > 0 || Self.HasItem(name) < 0) {
                victim.RemoveItem(name, -1);
                Self.AddItem(name, count);
            }
        }
    });
    if (Self.IsPlayer() || Self.GetOption("No A.I.")) return;
    let way = 1, thoughts = 0, lastX = 0;
    setInterval(() => {
        if (thoughts++ % 2 === 0) {
            if (Math.abs(Self.Position().X - lastX) < 5) way = -way;
            lastX = Self.Position().X;
        }
        Self.SetVelocity(Vector(4 * way, 0));
    }, 100);
}

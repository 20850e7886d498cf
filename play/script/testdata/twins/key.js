function main() {
    const name = Self.Filename.replace("twin-", ""), count = name.startsWith("key-") ? 0 : 1;
    Self.SetMobile(Self.GetOption("has gravity"));
    Self.SetGravity(Self.GetOption("has gravity"));
    Events.OnCollide(({ Actor: taker, Settled }) => {
        if (!Settled || !taker.HasInventory()) return;
        if (taker.HasItem(name) === 0 && !taker.IsPlayer()) return;
        taker.AddItem(name, count);
        Self.Destroy();
    });
}

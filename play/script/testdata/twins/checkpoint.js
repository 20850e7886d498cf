function main() {
    const isFlag = Self.Title.includes("Flag");
    let spent = false, silentUntil = time.Now(), character = null;
    for (const linked of isFlag ? Self.GetLinks() : []) {
        character = linked.Filename;
        linked.Destroy();
    }
    Message.Subscribe("broadcast:checkpoint", () => { spent = false; });
    Events.OnCollide((e) => {
        if (!e.Settled || !e.Actor.IsPlayer() || spent) return;
        spent = !isFlag;
        SetCheckpoint(Self.Position());
        if (!isFlag || time.Now().After(silentUntil)) {
            silentUntil = time.Now().Add(5 * time.Second);
            Message.Broadcast("broadcast:checkpoint", Self.ID());
        }
        if (character && e.Actor.Doodad().Filename !== character) Actors.SetPlayerCharacter(character);
    });
}

function main() {
    Events.OnCollide((e) => {
        if (e.Settled && e.InHitbox && e.Actor.IsPlayer()) FailLevel(`You touched ${Self.GetOption("name")}.`);
    });
}

function main() {
    Message.Subscribe("broadcast:ready", () => {
        Message.Publish("switch:toggle", true);
        Message.Publish("power", true);
    });
}

function main() {
    Self.Hide();
    Events.OnCollide(() => false);
}

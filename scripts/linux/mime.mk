
# Registers .level, .doodad and .levelpack along with the targets above.
install uninstall: SHARE = $(DESTDIR)$(PREFIX)/share
user-install user-uninstall: SHARE = $(DESTDIR)$(HOME)/.local/share
install user-install: add-types
uninstall user-uninstall: remove-types

add-types:
	install -Dm00644 mime.xml "$(SHARE)/mime/packages/doodlepad.xml"
	-update-mime-database "$(SHARE)/mime"

remove-types:
	-rm "$(SHARE)/mime/packages/doodlepad.xml"
	-update-mime-database "$(SHARE)/mime"

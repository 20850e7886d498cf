<?xml version="1.0"?>
<!-- No bindings: the default ones swallow Alt+click, and drop the first moves of a drag. -->
<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>

/** Pathscope and its libraries as one module, so that they can live in the runtime and its class archive. */
open module pathscope {
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    requires javafx.controls;
    requires jdk.unsupported;
}

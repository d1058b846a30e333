"""Tools that make and measure the app. The package never imports them."""

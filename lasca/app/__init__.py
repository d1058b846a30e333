"""What each screen does. Nothing here touches the browser except through a Host."""

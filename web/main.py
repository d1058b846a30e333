from lasca.browser import page

page.main()

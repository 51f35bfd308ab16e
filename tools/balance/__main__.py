from tools.balance.matchups import main

if __name__ == "__main__":
    main()

# Written by `daintree describe sam`. After a change to the declarations, run `make template`.
AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: "Daintree"

Metadata:
  cfn-lint:
    config:
      # E3004 takes the function's events for dependencies, which SAM's transform turns around.
      # W1030 tries a parameter's empty default in the branch that is used only when it is set.
      ignore_checks: [E3004, W1030]

Parameters:
  ExistingTableName:
    Description: A table to use. Leave empty to create one
    Type: String
    Default: ""
    AllowedPattern: ^([A-Za-z0-9_.-]{3,255})?$
    ConstraintDescription: must be a table's name, not its ARN
  ExistingTableStreamArn:
    Description: With your own table, the ARN of its stream of new and old images
    Type: String
    Default: ""
  DeletionProtection:
    Description: Locks the table and the user pool. Set it once the first deployment has succeeded
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  JwtIssuer:
    Description: Your own JWT issuer's URL. Leave empty to create a Cognito user pool
    Type: String
    Default: ""
    AllowedPattern: ^(https://\S+)?$
    ConstraintDescription: must start with https://
  JwtAudience:
    Description: With your own issuer, the audience that its tokens must name
    Type: String
    Default: ""
  GroupsClaim:
    Description: With your own issuer, the claim that lists a caller's groups
    Type: String
    Default: ""
  SelfSignUp:
    Description: Whether anyone may register in the Cognito user pool
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  LoginCallbackUrls:
    Description: Pages to which the hosted login may return, separated by commas
    Type: String
    Default: ""
    AllowedPattern: ^(https?://[^\s,]+(,https?://[^\s,]+)*)?$
    ConstraintDescription: must be like https://a.example/,https://b.example/done, with no space
  MailFrom:
    Description: The sender of all mail, which SES must have verified in this region
    Type: String
    Default: ""
    AllowedPattern: ^([^@<>]+@[^@<> ]+|[^@<>]*<[^@<> ]+@[^@<> ]+>)?$
    ConstraintDescription: must be like shop@a.example or Shop <shop@a.example>
  MailIdentity:
    Description: The identity that SES has verified, if it is not the domain of MailFrom
    Type: String
    Default: ""
  CorsOrigins:
    Description: Origins whose pages may call the API, separated by commas
    Type: String
    Default: ""
    AllowedPattern: ^(\*|https?://[^\s,/]+(,https?://[^\s,/]+)*)?$
    ConstraintDescription: must be like https://a.example,https://b.example, with no space or path
  RequestsPerSecond:
    Description: The steady rate above which the API answers 429
    Type: Number
    Default: 100
    MinValue: 1
  RequestBurst:
    Description: The burst above which the API answers 429
    Type: Number
    Default: 200
    MinValue: 1
  MemorySize:
    Description: The function's memory in MB, which also sets its share of a CPU
    Type: Number
    Default: 512
    MinValue: 128
    MaxValue: 10240
  LogLevel:
    Description: The lowest level that is logged
    Type: String
    Default: INFO
    AllowedValues: [DEBUG, INFO, WARN, ERROR]
  Metrics:
    Description: The custom metrics. "routes" adds five for each route, which AWS bills one by one
    Type: String
    Default: "on"
    AllowedValues: ["on", "off", routes]
  LogRetentionDays:
    Description: How long logs are kept
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1827, 3653]
  AlarmEmail:
    Description: An address to tell about alarms
    Type: String
    Default: ""
  LatencyAlarmMs:
    Description: The 99th percentile of latency that raises an alarm
    Type: Number
    Default: 1000
    MinValue: 1
  Cdn:
    Description: Whether CloudFront stands in front of the API and caches its public replies
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  SearchCluster:
    Description: Whether to create an OpenSearch domain, which is billed by the hour
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  SearchInstanceType:
    Description: The size of the domain's one node
    Type: String
    Default: t3.small.search
  MaxOrganizations:
    Description: "How many organizations one user can own"
    Type: Number
    Default: "10"
    MinValue: 1
    MaxValue: 1000
  MaxDailyInvitations:
    Description: "How many invitations one user can send in a day"
    Type: Number
    Default: "50"
    MinValue: 1
    MaxValue: 1000000
  StoreCurrency:
    Description: "The ISO 4217 code of all prices"
    Type: String
    Default: "USD"
    AllowedPattern: "^[A-Z]{3}$"
    ConstraintDescription: "must be three capitals, such as USD"
  PricesIncludeTax:
    Description: "Whether prices hold the tax, or it comes on top"
    Type: String
    Default: "false"
  SellerName:
    Description: "The seller's legal name on invoices"
    Type: String
    Default: ""
  SellerAddress:
    Description: "The seller's address on invoices"
    Type: String
    Default: ""
  SellerTaxId:
    Description: "The seller's VAT or tax number on invoices"
    Type: String
    Default: ""
  InvoiceSeries:
    Description: "How many series of invoice numbers are issued side by side"
    Type: Number
    Default: "1"
    MinValue: 1
    MaxValue: 64
  UnpaidOrderMinutes:
    Description: "The age at which an order that holds no money is cancelled"
    Type: Number
    Default: "60"
    MinValue: 0
    MaxValue: 1000000
  MaxLineQuantity:
    Description: "Units of one variant in a basket"
    Type: Number
    Default: "100"
    MinValue: 1
    MaxValue: 100000
  MaxBaskets:
    Description: "Open baskets for each customer"
    Type: Number
    Default: "20"
    MinValue: 1
    MaxValue: 1000
  MaxPendingOrders:
    Description: "Unpaid orders for each customer"
    Type: Number
    Default: "5"
    MinValue: 1
    MaxValue: 1000000
  MaxFreeOrders:
    Description: "Unfulfilled orders with a total of 0 for each customer"
    Type: Number
    Default: "5"
    MinValue: 0
    MaxValue: 1000000
  StripeSecretKeyArn:
    Description: "Stripe's secret key, which turns payments on"
    Type: String
    Default: ""
    AllowedPattern: ^(arn:[^:]+:secretsmanager:.+)?$
    ConstraintDescription: must be the secret's ARN, and not its value
  StripeWebhookSecretArn:
    Description: "The signing secret of Stripe's webhook"
    Type: String
    Default: ""
    AllowedPattern: ^(arn:[^:]+:secretsmanager:.+)?$
    ConstraintDescription: must be the secret's ARN, and not its value
  StripeEndpoint:
    Description: "The address of Stripe's API"
    Type: String
    Default: "https://api.stripe.com"
  EventBusName:
    Description: "The bus on which orders and invitations are announced"
    Type: String
    Default: ""
  PaymentsMachine:
    Description: "Whether to create client credentials for the group payments"
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]

Rules:
  OwnIssuerNeedsAudience:
    RuleCondition: !Not [!Equals [!Ref JwtIssuer, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref JwtAudience, ""]]
        AssertDescription: JwtIssuer needs JwtAudience
  SignUpNeedsSender:
    RuleCondition: !Equals [!Ref SelfSignUp, "true"]
    Assertions:
      - Assert: !Not [!Equals [!Ref MailFrom, ""]]
        AssertDescription: SelfSignUp needs MailFrom, since Cognito itself sends only 50 mails a day
  OwnTableNeedsStream:
    RuleCondition: !Not [!Equals [!Ref ExistingTableName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref ExistingTableStreamArn, ""]]
        AssertDescription: ExistingTableName needs ExistingTableStreamArn, to deliver messages

Conditions:
  CreatesTable: !Equals [!Ref ExistingTableName, ""]
  IsProtected: !Equals [!Ref DeletionProtection, "true"]
  UsesCognito: !Equals [!Ref JwtIssuer, ""]
  HasGroupsClaim: !Not [!Equals [!Ref GroupsClaim, ""]]
  ForbidsSignUp: !Equals [!Ref SelfSignUp, "false"]
  HasLogin: !Not [!Equals [!Ref LoginCallbackUrls, ""]]
  SendsMail: !Not [!Equals [!Ref MailFrom, ""]]
  HasMailIdentity: !Not [!Equals [!Ref MailIdentity, ""]]
  HasCorsOrigins: !Not [!Equals [!Ref CorsOrigins, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasCdn: !Equals [!Ref Cdn, "true"]
  HasSearchCluster: !Equals [!Ref SearchCluster, "true"]
  HasStripeSecretKeyArn: !Not [!Equals [!Ref StripeSecretKeyArn, ""]]
  HasStripeWebhookSecretArn: !Not [!Equals [!Ref StripeWebhookSecretArn, ""]]
  HasEventBusName: !Not [!Equals [!Ref EventBusName, ""]]
  HasPaymentsMachine: !And [!Condition UsesCognito, !Equals [!Ref PaymentsMachine, "true"]]

Resources:
  ApiFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      # `sam build` compiles for the architecture on this line: x86_64 or arm64.
      Architectures: [x86_64]
      Runtime: provided.al2023
      CodeUri: .
      Handler: bootstrap
      MemorySize: !Ref MemorySize
      # Under API Gateway's 30 seconds, so that a slow request gets the function's own 503.
      Timeout: 25
      Role: !GetAtt FunctionRole.Arn
      LoggingConfig:
        LogGroup: !Ref FunctionLogs
        LogFormat: JSON
        ApplicationLogLevel: !Ref LogLevel
        # Lambda's own lines for each request would cost more than ours. Crashes are still logged.
        SystemLogLevel: WARN
      Environment:
        Variables:
          MAIN_TABLE_NAME: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]
          # `sam local` can only set variables that are declared here.
          DYNAMODB_ENDPOINT: ""
          CURSOR_SECRET: !Sub "{{resolve:secretsmanager:${CursorSecret}}}"
          # An empty value would mean Cognito's claim.
          GROUPS_CLAIM: !If
            - HasGroupsClaim
            - !Ref GroupsClaim
            - !If [UsesCognito, "cognito:groups", "(no claim)"]
          GROUP_SCOPE_PREFIX: !If [UsesCognito, groups/, ""]
          METRICS: !Ref Metrics
          RETRY_QUEUE_URL: !Ref RetryQueue
          MAX_ORGANIZATIONS: !Ref MaxOrganizations
          MAX_DAILY_INVITATIONS: !Ref MaxDailyInvitations
          SEARCH_ENDPOINT: !If [HasSearchCluster, !Sub "https://${SearchDomain.DomainEndpoint}", ""]
          STORE_CURRENCY: !Ref StoreCurrency
          PRICES_INCLUDE_TAX: !Ref PricesIncludeTax
          SELLER_NAME: !Ref SellerName
          SELLER_ADDRESS: !Ref SellerAddress
          SELLER_TAX_ID: !Ref SellerTaxId
          INVOICE_SERIES: !Ref InvoiceSeries
          UNPAID_ORDER_MINUTES: !Ref UnpaidOrderMinutes
          MAX_LINE_QUANTITY: !Ref MaxLineQuantity
          MAX_BASKETS: !Ref MaxBaskets
          MAX_PENDING_ORDERS: !Ref MaxPendingOrders
          MAX_FREE_ORDERS: !Ref MaxFreeOrders
          STRIPE_SECRET_KEY: !Ref StripeSecretKeyArn
          STRIPE_WEBHOOK_SECRET: !Ref StripeWebhookSecretArn
          STRIPE_ENDPOINT: !Ref StripeEndpoint
          MAIL_FROM: !Ref MailFrom
          EVENT_BUS_NAME: !Ref EventBusName
      Events:
        # Every route needs a token. There is no ANY, so that the gateway answers CORS preflights.
        Get:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/{proxy+}"}
        Head:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/{proxy+}"}
        Post:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/{proxy+}"}
        Put:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: PUT, Path: "/{proxy+}"}
        Patch:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: PATCH, Path: "/{proxy+}"}
        Delete:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/{proxy+}"}
        # The exceptions: open routes, and those that the ones above would miss.
        GetHealthRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/health", Auth: {Authorizer: NONE}}
        GetHealthHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/health", Auth: {Authorizer: NONE}}
        GetOpenapiRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/openapi.json", Auth: {Authorizer: NONE}}
        GetOpenapiHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/openapi.json", Auth: {Authorizer: NONE}}
        ListRootCategoriesRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/categories", Auth: {Authorizer: NONE}}
        ListRootCategoriesHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/categories", Auth: {Authorizer: NONE}}
        GetCategoryRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/categories/{categoryId}", Auth: {Authorizer: NONE}}
        GetCategoryHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/categories/{categoryId}", Auth: {Authorizer: NONE}}
        ListSubcategoriesRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/categories/{categoryId}/subcategories", Auth: {Authorizer: NONE}}
        ListSubcategoriesHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/categories/{categoryId}/subcategories", Auth: {Authorizer: NONE}}
        ListCategoryProductsRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/categories/{categoryId}/products", Auth: {Authorizer: NONE}}
        ListCategoryProductsHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/categories/{categoryId}/products", Auth: {Authorizer: NONE}}
        FindProductsRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/products", Auth: {Authorizer: NONE}}
        FindProductsHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/products", Auth: {Authorizer: NONE}}
        GetProductRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/products/{productId}", Auth: {Authorizer: NONE}}
        GetProductHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/products/{productId}", Auth: {Authorizer: NONE}}
        ListShippingRatesRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: GET, Path: "/shipping-rates", Auth: {Authorizer: NONE}}
        ListShippingRatesHead:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: HEAD, Path: "/shipping-rates", Auth: {Authorizer: NONE}}
        CreateQuoteRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/quotes", Auth: {Authorizer: NONE}}
        TakeStripeEventRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref Api, Method: POST, Path: "/webhooks/stripe", Auth: {Authorizer: NONE}}
        TidyCatalogue:
          Type: Schedule
          Properties:
            Schedule: "rate(5 minutes)"
            Input: "{\"task\":\"tidy-catalogue\"}"
        CancelUnpaidOrders:
          Type: Schedule
          Properties:
            Schedule: "rate(5 minutes)"
            Input: "{\"task\":\"cancel-unpaid-orders\"}"
        RetryQueueSource:
          Type: SQS
          Properties:
            Queue: !GetAtt RetryQueue.Arn
            BatchSize: 10
            FunctionResponseTypes: [ReportBatchItemFailures]

  FunctionRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: table-and-logs
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              # A transaction needs the action of each of its parts.
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:BatchWriteItem
                  - dynamodb:ConditionCheckItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                  - dynamodb:Scan
                  - dynamodb:UpdateItem
                Resource:
                  - !Sub
                    - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}
                    - Name: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]
                  - !Sub
                    - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}/index/*
                    - Name: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt FunctionLogs.Arn
              - Effect: Allow
                Action:
                  - dynamodb:DescribeStream
                  - dynamodb:GetRecords
                  - dynamodb:GetShardIterator
                  - dynamodb:ListStreams
                Resource: !If [CreatesTable, !GetAtt MainTable.StreamArn, !Ref ExistingTableStreamArn]
              - !If
                - HasSearchCluster
                - Effect: Allow
                  Action: [es:ESHttpDelete, es:ESHttpGet, es:ESHttpHead, es:ESHttpPost, es:ESHttpPut]
                  Resource: !Sub ${SearchDomain.Arn}/*
                - !Ref AWS::NoValue
              - !If
                - HasStripeSecretKeyArn
                - Effect: Allow
                  Action: [secretsmanager:GetSecretValue]
                  Resource: !Ref StripeSecretKeyArn
                - !Ref AWS::NoValue
              - !If
                - HasStripeWebhookSecretArn
                - Effect: Allow
                  Action: [secretsmanager:GetSecretValue]
                  Resource: !Ref StripeWebhookSecretArn
                - !Ref AWS::NoValue
              - !If
                - SendsMail
                - Effect: Allow
                  Action: [ses:SendEmail]
                  Resource: !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:*
                  Condition:
                    StringLike:
                      ses:FromAddress: !Sub
                        - "*@${Domain}"
                        - Domain: !Select [0, !Split [">", !Select [1, !Split ["@", !Sub "${MailFrom}@"]]]]
                - !Ref AWS::NoValue
              - !If
                - HasEventBusName
                - Effect: Allow
                  Action: [events:PutEvents]
                  Resource: !Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:event-bus/${EventBusName}
                - !Ref AWS::NoValue
              - Effect: Allow
                Action: [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage, sqs:SendMessage]
                Resource: !GetAtt RetryQueue.Arn

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      # Otherwise a mistyped issuer drops the protected routes, and the deployment succeeds.
      FailOnWarnings: !If [UsesCognito, false, true]
      Auth:
        DefaultAuthorizer: Jwt
        Authorizers:
          Jwt:
            IdentitySource: $request.header.Authorization
            JwtConfiguration:
              issuer: !If
                - UsesCognito
                - !Sub https://cognito-idp.${AWS::Region}.${AWS::URLSuffix}/${UserPool}
                - !Ref JwtIssuer
              audience:
                - !If [UsesCognito, !Ref UserPoolClient, !Ref JwtAudience]
                - !If [HasPaymentsMachine, !Ref PaymentsClient, !Ref AWS::NoValue]
      # The gateway checks no token on an open route, so the function does. The pool's trigger is
      # that function, whose own variables therefore cannot name the pool.
      StageVariables:
        jwtIssuer: !If
          - UsesCognito
          - !Sub https://cognito-idp.${AWS::Region}.${AWS::URLSuffix}/${UserPool}
          - !Ref JwtIssuer
        jwtAudience: !If [UsesCognito, !Ref UserPoolClient, !Ref JwtAudience]
      CorsConfiguration: !If
        - HasCorsOrigins
        - AllowOrigins: !Split [",", !Ref CorsOrigins]
          AllowMethods: [GET, HEAD, POST, PUT, PATCH, DELETE]
          AllowHeaders: [Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match]
          ExposeHeaders:
            [ETag, Idempotent-Replayed, Retry-After, X-Request-ID, Location, Content-Disposition]
          MaxAge: 7200
        - !Ref AWS::NoValue
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst
      # The only record of a request that the gateway refused. It is short, as each byte is billed.
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        Format: >-
          $context.requestId $context.status $context.responseLatency $context.routeKey
          $context.error.message $context.authorizer.error $context.integrationErrorMessage

  # A failed first deployment removes the table again, and `sam delete` keeps it.
  MainTable:
    Type: AWS::DynamoDB::Table
    Condition: CreatesTable
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      DeletionProtectionEnabled: !If [IsProtected, true, false]
      # Deletion protection would strand the table in a rollback. This stops all but CloudFormation.
      ResourcePolicy:
        PolicyDocument:
          Version: "2012-10-17"
          Statement:
            - Effect: Deny
              Principal: "*"
              Action: dynamodb:DeleteTable
              Resource: "*"
              Condition:
                ForAllValues:StringNotEquals: {aws:CalledVia: cloudformation.amazonaws.com}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      StreamSpecification: {StreamViewType: NEW_AND_OLD_IMAGES}
      TimeToLiveSpecification: {AttributeName: "ttl", Enabled: true}
      KeySchema:
        - {"AttributeName":"PK","KeyType":"HASH"}
        - {"AttributeName":"SK","KeyType":"RANGE"}
      AttributeDefinitions:
        - {"AttributeName":"PK","AttributeType":"S"}
        - {"AttributeName":"SK","AttributeType":"S"}
        - {"AttributeName":"GSI1PK","AttributeType":"S"}
        - {"AttributeName":"GSI1SK","AttributeType":"S"}
        - {"AttributeName":"GSI2PK","AttributeType":"S"}
        - {"AttributeName":"GSI2SK","AttributeType":"S"}
      GlobalSecondaryIndexes:
        - {"IndexName":"GSI1","KeySchema":[{"AttributeName":"GSI1PK","KeyType":"HASH"},{"AttributeName":"GSI1SK","KeyType":"RANGE"}],"Projection":{"ProjectionType":"ALL"}}
        - {"IndexName":"GSI2","KeySchema":[{"AttributeName":"GSI2PK","KeyType":"HASH"},{"AttributeName":"GSI2SK","KeyType":"RANGE"}],"Projection":{"ProjectionType":"ALL"}}

  CursorSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: Signs the API's paging cursors
      GenerateSecretString: {PasswordLength: 64, ExcludePunctuation: true}

  # A record that fails three times leaves the shard for the retry queue, and so blocks nothing.
  StreamSource:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref ApiFunction
      EventSourceArn: !If [CreatesTable, !GetAtt MainTable.StreamArn, !Ref ExistingTableStreamArn]
      StartingPosition: TRIM_HORIZON
      BatchSize: 100
      FunctionResponseTypes: [ReportBatchItemFailures]
      BisectBatchOnFunctionError: true
      MaximumRetryAttempts: 3
      DestinationConfig:
        OnFailure: {Destination: !GetAtt RetryQueue.Arn}
      FilterCriteria:
        Filters:
          - Pattern: '{"eventName":["INSERT","MODIFY"],"dynamodb":{"NewImage":{"_et":{"S":["Product"]}}}}'
          - Pattern: '{"eventName":["REMOVE"],"dynamodb":{"OldImage":{"_et":{"S":["Product"]}}}}'
          - Pattern: '{"eventName":["INSERT"],"dynamodb":{"NewImage":{"_et":{"S":["Outbox"]}}}}'

  DeadLetterQueue:
    Type: AWS::SQS::Queue
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      MessageRetentionPeriod: 1209600

  RetryQueue:
    Type: AWS::SQS::Queue
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      MessageRetentionPeriod: 1209600
      # Six times the function's timeout, as Lambda asks.
      VisibilityTimeout: 150
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 5}

  # A caller's id comes from this pool, so the table's accounts are unreachable without it. Its
  # groups and clients are kept with it.
  UserPool:
    Type: AWS::Cognito::UserPool
    Condition: UsesCognito
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      DeletionProtection: !If [IsProtected, ACTIVE, INACTIVE]
      # The lowest tier in which a trigger can put the proven email into access tokens.
      UserPoolTier: ESSENTIALS
      LambdaConfig:
        PreTokenGenerationConfig: {LambdaArn: !GetAtt ApiFunction.Arn, LambdaVersion: V2_0}
      EmailConfiguration: !If
        - SendsMail
        - EmailSendingAccount: DEVELOPER
          From: !Ref MailFrom
          SourceArn: !Sub
            - arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/${Identity}
            - Identity: !If
                - HasMailIdentity
                - !Ref MailIdentity
                - !Select [0, !Split [">", !Select [1, !Split ["@", !Sub "${MailFrom}@"]]]]
        - !Ref AWS::NoValue
      UsernameAttributes: [email]
      UsernameConfiguration: {CaseSensitive: false}
      AutoVerifiedAttributes: [email]
      UserAttributeUpdateSettings: {AttributesRequireVerificationBeforeUpdate: [email]}
      AccountRecoverySetting:
        RecoveryMechanisms: [{Name: verified_email, Priority: 1}]
      AdminCreateUserConfig:
        AllowAdminCreateUserOnly: !If [ForbidsSignUp, true, false]
      MfaConfiguration: OPTIONAL
      EnabledMfas: [SOFTWARE_TOKEN_MFA]
      Policies:
        PasswordPolicy: {MinimumLength: 12}

  UserPoolTrigger:
    Type: AWS::Lambda::Permission
    Condition: UsesCognito
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ApiFunction
      Principal: cognito-idp.amazonaws.com
      SourceArn: !GetAtt UserPool.Arn

  UserPoolClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: UsesCognito
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Delete
    Properties:
      UserPoolId: !Ref UserPool
      ExplicitAuthFlows:
        - ALLOW_USER_SRP_AUTH
        - ALLOW_REFRESH_TOKEN_AUTH
        - ALLOW_ADMIN_USER_PASSWORD_AUTH
      PreventUserExistenceErrors: ENABLED
      SupportedIdentityProviders: [COGNITO]
      AllowedOAuthFlowsUserPoolClient: !If [HasLogin, true, false]
      AllowedOAuthFlows: !If [HasLogin, [code], !Ref AWS::NoValue]
      AllowedOAuthScopes: !If [HasLogin, [openid, email], !Ref AWS::NoValue]
      CallbackURLs: !If [HasLogin, !Split [",", !Ref LoginCallbackUrls], !Ref AWS::NoValue]
      LogoutURLs: !If [HasLogin, !Split [",", !Ref LoginCallbackUrls], !Ref AWS::NoValue]

  # The hosted login, and the token endpoint for machines. The stack's id makes the name unique.
  LoginDomain:
    Type: AWS::Cognito::UserPoolDomain
    Condition: UsesCognito
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Delete
    Properties:
      UserPoolId: !Ref UserPool
      Domain: !Select [2, !Split ["/", !Ref AWS::StackId]]

  AdminGroup:
    Type: AWS::Cognito::UserPoolGroup
    Condition: UsesCognito
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Delete
    Properties:
      UserPoolId: !Ref UserPool
      GroupName: "admin"
      Description: "May do everything"

  PaymentsGroup:
    Type: AWS::Cognito::UserPoolGroup
    Condition: UsesCognito
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Delete
    Properties:
      UserPoolId: !Ref UserPool
      GroupName: "payments"
      Description: "May record payments and refunds, and read orders"

  PaymentsClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: HasPaymentsMachine
    DependsOn: GroupScopes
    Properties:
      UserPoolId: !Ref UserPool
      GenerateSecret: true
      ExplicitAuthFlows: [ALLOW_REFRESH_TOKEN_AUTH]
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthFlows: [client_credentials]
      AllowedOAuthScopes: ["groups/payments"]

  GroupScopes:
    Type: AWS::Cognito::UserPoolResourceServer
    Condition: UsesCognito
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Delete
    Properties:
      UserPoolId: !Ref UserPool
      Identifier: groups
      Name: groups
      Scopes:
        - {ScopeName: "payments", ScopeDescription: "May record payments and refunds, and read orders"}

  # Nothing is cached unless its reply says so, and never across callers.
  CdnCachePolicy:
    Type: AWS::CloudFront::CachePolicy
    Condition: HasCdn
    Properties:
      CachePolicyConfig:
        Name: !Select [2, !Split ["/", !Ref AWS::StackId]]
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 86400
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          CookiesConfig: {CookieBehavior: all}
          QueryStringsConfig: {QueryStringBehavior: all}
          HeadersConfig: {HeaderBehavior: whitelist, Headers: [Authorization, Origin]}

  CdnDistribution:
    Type: AWS::CloudFront::Distribution
    Condition: HasCdn
    Properties:
      DistributionConfig:
        Enabled: true
        HttpVersion: http2and3
        Origins:
          - Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
        DefaultCacheBehavior:
          TargetOriginId: api
          ViewerProtocolPolicy: https-only
          AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
          CachePolicyId: !Ref CdnCachePolicy
          # AWS's policy AllViewerExceptHostHeader.
          OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
        # CloudFront would otherwise keep these errors for ten seconds.
        CustomErrorResponses:
          - {ErrorCode: 404, ErrorCachingMinTTL: 0}
          - {ErrorCode: 500, ErrorCachingMinTTL: 0}
          - {ErrorCode: 502, ErrorCachingMinTTL: 0}
          - {ErrorCode: 503, ErrorCachingMinTTL: 0}
          - {ErrorCode: 504, ErrorCachingMinTTL: 0}

  # It has no access policy of its own, so only roles of this account that IAM allows can reach it.
  SearchDomain:
    Type: AWS::OpenSearchService::Domain
    Condition: HasSearchCluster
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      EngineVersion: OpenSearch_2.19
      ClusterConfig: {InstanceType: !Ref SearchInstanceType, InstanceCount: 1}
      EBSOptions: {EBSEnabled: true, VolumeType: gp3, VolumeSize: 10}
      EncryptionAtRestOptions: {Enabled: true}
      NodeToNodeEncryptionOptions: {Enabled: true}
      DomainEndpointOptions: {EnforceHTTPS: true, TLSSecurityPolicy: Policy-Min-TLS-1-2-2019-07}

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  # Outside /aws/vendedlogs/, each group takes room in one small policy of the whole account.
  AccessLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      LogGroupName: !Sub
        - /aws/vendedlogs/${AWS::StackName}/${Id}
        - Id: !Select [2, !Split ["/", !Ref AWS::StackId]]
      RetentionInDays: !Ref LogRetentionDays

  Alarms:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: {TopicArn: !Ref Alarms, Protocol: email, Endpoint: !Ref AlarmEmail}

  DeadLetterQueueAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "A record keeps failing. Fix it, then run daintree redrive"
      Namespace: AWS/SQS
      MetricName: "ApproximateNumberOfMessagesVisible"
      Dimensions:
        - {Name: QueueName, Value: !GetAtt DeadLetterQueue.QueueName}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ServerErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "The API answered with a 5xx"
      Namespace: AWS/ApiGateway
      MetricName: "5xx"
      Dimensions:
        - {Name: ApiId, Value: !Ref Api}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FunctionErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "The function crashed or timed out, or a scheduled task failed"
      Namespace: AWS/Lambda
      MetricName: "Errors"
      Dimensions:
        - {Name: FunctionName, Value: !Ref ApiFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FunctionThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "Lambda refused invocations for lack of concurrency"
      Namespace: AWS/Lambda
      MetricName: "Throttles"
      Dimensions:
        - {Name: FunctionName, Value: !Ref ApiFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ReadThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "DynamoDB throttled reads"
      Namespace: AWS/DynamoDB
      MetricName: "ReadThrottleEvents"
      Dimensions:
        - {Name: TableName, Value: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  WriteThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "DynamoDB throttled writes"
      Namespace: AWS/DynamoDB
      MetricName: "WriteThrottleEvents"
      Dimensions:
        - {Name: TableName, Value: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  LatencyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "The slowest 1% of requests have been slow for 15 minutes"
      Namespace: AWS/ApiGateway
      MetricName: "Latency"
      Dimensions:
        - {Name: ApiId, Value: !Ref Api}
      ExtendedStatistic: p99
      Period: 300
      EvaluationPeriods: 3
      Threshold: !Ref LatencyAlarmMs
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  StreamDelayAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "Records of the stream are over five minutes late"
      Namespace: AWS/Lambda
      MetricName: "IteratorAge"
      Dimensions:
        - {Name: FunctionName, Value: !Ref ApiFunction}
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 300000
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  WorkLeftAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "A task ran out of time with work left"
      Namespace: Daintree
      MetricName: "WorkLeft"
      Dimensions:
        - {Name: function, Value: !Ref ApiFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  SearchFallbacksAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "The search cluster did not answer, so the table was searched"
      Namespace: Daintree
      MetricName: "SearchFallbacks"
      Dimensions:
        - {Name: function, Value: !Ref ApiFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  UnpaidBacklogAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "Expired unpaid orders still hold their stock: the log names any that could not be cancelled"
      Namespace: Daintree
      MetricName: "UnpaidBacklog"
      Dimensions:
        - {Name: function, Value: !Ref ApiFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  UnmatchedMoneyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: "Money at Stripe matches no order: see GET /unmatched-money"
      Namespace: Daintree
      MetricName: "UnmatchedMoney"
      Dimensions:
        - {Name: function, Value: !Ref ApiFunction}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  ApiUrl:
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  TableName:
    Value: !If [CreatesTable, !Ref MainTable, !Ref ExistingTableName]
  UserPoolId:
    Condition: UsesCognito
    Value: !Ref UserPool
  UserPoolClientId:
    Condition: UsesCognito
    Value: !Ref UserPoolClient
  AlarmTopic:
    Value: !Ref Alarms
  LoginUrl:
    Condition: UsesCognito
    Value: !Sub https://${LoginDomain}.auth.${AWS::Region}.amazoncognito.com
  CdnUrl:
    Condition: HasCdn
    Value: !Sub https://${CdnDistribution.DomainName}
  SearchEndpoint:
    Condition: HasSearchCluster
    Value: !Sub https://${SearchDomain.DomainEndpoint}
  DeadLetterQueueUrl:
    Value: !Ref DeadLetterQueue
  PaymentsClientId:
    Condition: HasPaymentsMachine
    Value: !Ref PaymentsClient
